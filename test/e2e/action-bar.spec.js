import { expectAccessible } from "./axe.js";
import { boxOf, measure } from "./drawn.js";
import { expect, inBothVersions, test } from "./fixtures.js";

const BAR = "#jh-action-bar";

/** A seat on a small screen with its sheet closed, and with the bar loaded. */
async function sitAtBar(sit, user, options) {
  const seat = await sit(user, options);
  await seat.page.setViewportSize({ width: 1366, height: 768 });
  await seat.sheet.locator('[data-action="close"]').click();
  await expect(seat.sheet).toHaveCount(0);
  return { seat, page: seat.page, bar: seat.page.locator(BAR) };
}

/** Starts a combat with `first` to act, and leaves these shots at the Guardsman unapplied. */
const beginFight = (page, first, shooters = []) =>
  page.evaluate(
    async ([name, names]) => {
      const { id: sceneId, tokens } = game.scenes.current;
      const token = (wanted) => tokens.find((each) => each.name === wanted);
      for (const by of names) {
        const options = { target: token("Guardsman"), dice: { check: [1], damage: [5] }, override: true };
        await game.system.api.act(token(by), "attack", options);
      }
      const combatants = [name, "Winx"].map(token).map(({ id, actorId }, place) => {
        return { tokenId: id, actorId, sceneId, initiative: 2 - place };
      });
      await (await Combat.create({ scene: sceneId, active: true, combatants })).startCombat();
    },
    [first, shooters],
  );

inBothVersions("the bar applies the waiting cards and ends the turn, by keyboard", async ({ sit }) => {
  const { seat, page, bar } = await sitAtBar(sit, "gm");
  const { keyboard } = page;
  await beginFight(page, "Guardsman", ["Winx", "Winx", "Winx"]);
  await expect(bar.locator(".jh-waiter")).toHaveCount(3);
  await page.evaluate(() => window.host.control(game.combat.combatant.token));
  const place = () => page.evaluate(() => game.combat.combatant.token.x);
  const before = await place();

  await keyboard.press("b");
  await expect(bar.locator(".jh-entry").first()).toBeFocused();
  await keyboard.press("ArrowRight");
  await expect(bar.locator(".jh-entry").nth(1)).toBeFocused();
  await keyboard.press("y");
  await expect(bar.locator(".jh-waiter")).toHaveCount(2);
  await expect(bar.locator(".jh-entry").nth(1)).toBeFocused();
  expect(await place()).toBe(before);

  await keyboard.press("Shift+N");
  await expect(page.locator("dialog.dialog")).toContainText("Fairy Wand → Guardsman");
  await keyboard.press("Enter");
  await expect(page.locator("dialog.dialog")).toHaveCount(0);
  await keyboard.press("b");
  await expect(bar.locator(".jh-entry").first()).toBeFocused();
  for (const key of ["Shift+Tab", "End"]) await keyboard.press(key);
  await expect(bar.locator('[data-action="applyAll"]')).toBeFocused();
  await keyboard.press("Space");
  await expect(seat.card).toHaveAttribute("data-status", "applied");
  await expect(bar.locator(".jh-waiter")).toHaveCount(0);
  await keyboard.press("Shift+N");
  await expect(bar.locator(".jh-end")).toHaveCount(0);
  expect(await page.evaluate(() => game.combat.combatant.name)).toBe("Winx");
});

for (const [lang, theme] of [
  ["ru", "light"],
  ["en", "dark"],
]) {
  test(`the bar is small and accessible, in ${lang} and the ${theme} theme`, async ({ sit }) => {
    const { page, bar } = await sitAtBar(sit, "gm", { lang, theme });
    await beginFight(page, "Inquisitor", ["Winx", "Witch", "Earth Pony", "Winx"]);
    await expect(bar.locator(".jh-end")).toBeVisible();
    await bar.locator(".jh-entry").first().click();
    await expect(bar.locator(".jh-switch")).toHaveCount(7);
    for (const opener of ['[data-fold="more"]', '[data-fold="list"]', ".jh-waiting .jh-show"]) {
      await bar.locator(opener).first().click();
      await expect(bar.locator(opener).first()).toHaveAttribute("aria-expanded", "true");
      await expect(bar.locator(".jh-fold button").first()).toBeVisible();
      await expectAccessible(page, BAR);
    }
    const { width, height } = await boxOf(bar);
    expect([width <= 720, height <= 110]).toEqual([true, true]);
    const overflows = ({ children }) =>
      [...children].filter((row) => row.role === "toolbar" && row.scrollWidth > row.clientWidth).length;
    expect(await measure(bar, overflows)).toBe(0);
  });
}
