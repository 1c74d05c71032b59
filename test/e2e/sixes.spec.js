import { expectAccessible } from "./axe.js";
import { boxOf } from "./drawn.js";
import { expect, inBothVersions, test } from "./fixtures.js";

/** Runs in the page. The Navigator shoots the Surgeon, with three sixes to spare. */
async function shoot() {
  const [navigator, target] = ["Navigator", "Surgeon"].map((name) => game.actors.getName(name));
  const dice = (_purpose, count) => Array.from({ length: count }, (_, index) => (index < 4 ? 6 : 2));
  const options = { with: "pistol", target, band: "short", bonus: 3, override: true, dice };
  await game.system.api.act(navigator, "attack", options);
}

for (const lang of ["en", "ru"])
  test(`a double click buys two steps, and no button moves under the pointer (${lang})`, async ({ sit }) => {
    const gm = await sit("gm", { lang, viewport: { width: 1366, height: 768 } });
    const { page, card } = gm;
    await page.evaluate(shoot);
    const stress = card.locator('[data-counter="stress"] [data-step="more"]');
    await gm.paidFor();
    const places = async () => Promise.all((await card.locator(".jh-counter button").all()).map(boxOf));
    const before = await places();
    expect(before).toHaveLength(10);
    await stress.dblclick();
    await expect(stress.locator("b")).toHaveText("×2");
    expect(await places()).toEqual(before);
    await gm.step("disarm");
    expect(await places()).toEqual(before);
    await expectAccessible(page, ".jh-card .jh-prompt");
  });

inBothVersions("sixes are spent, taken back and applied with the keyboard, which keeps its place", async ({ sit }) => {
  const [gm, alice] = [await sit("gm"), await sit("alice")];
  const { page, card } = alice;
  const { keyboard } = page;
  await gm.page.evaluate(shoot);
  await alice.paidFor();
  const [more, less] = ["more", "less"].map((step) => card.locator(`[data-counter="stress"] [data-step="${step}"]`));
  await more.focus();
  for (const key of ["Enter", "Space", "Enter", "Enter"]) await keyboard.press(key);
  await expect(card.getByRole("status")).toHaveText("Sixes left: 0");
  await expect(more).toBeDisabled();
  await expect(more).toBeFocused();
  await keyboard.press("Tab");
  await expect(less).toHaveAccessibleName("Take back: Stress");
  await keyboard.press("Enter");
  await expect(less).toBeFocused();
  await expect(card.locator('[data-card="spend"]')).toHaveText("The rest: +1 damage ×1");

  await gm.page.evaluate(() => window.host.rig(6, 1, 1, 1));
  await card.locator('[data-card="apply"]').press("Enter");
  await expect(card).toHaveAttribute("data-status", "applied");
  const left = () => ["health", "mind"].map((track) => game.actors.getName("Surgeon").system[track]);
  expect((await gm.page.evaluate(left)).map(({ max, value }) => max - value)).toEqual([3, 2]);
});
