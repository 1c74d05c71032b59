import { boxOf } from "./drawn.js";
import { expect, inBothVersions, test } from "./fixtures.js";

const MOST_CLICKS = 20;

test.use({ table: { skirmish: false } });

inBothVersions("from an empty world to a built, armed character's first applied hit", async ({ sit }) => {
  const gm = await sit("gm");
  const { page } = gm;
  const click = (selector) => gm.click(page.locator(selector));
  expect(await page.evaluate(() => game.actors.size + game.scenes.size + game.items.size)).toBe(0);
  // Counted in the page, so that no press goes uncounted. A drag is one.
  await page.evaluate(() => {
    window.presses = 0;
    window.addEventListener("pointerdown", () => window.presses++, { capture: true });
  });

  await click('.jh-welcome [data-ruleset="junk"]');
  await click('.jh-welcome [data-welcome="import"]');
  await expect(gm.token("Lumi the Winx")).toBeVisible();
  await gm.target("Lumi the Winx");

  await gm.sidebar("actors");
  await click('[data-jh-open="builder"]');
  await expect(page.locator('.jh-builder [name="name"]')).toBeFocused();
  await page.keyboard.type("Recruit");
  await click('.jh-builder [data-identifier="guardsman"]');
  await click('.jh-build-steps [data-step="kit"]');
  await click('.jh-builder [data-identifier="lasgun"] > button');
  await click('.jh-builder [data-identifier="ammunition"] > button');
  await click('.jh-builder [data-action="finish"]');
  await expect(gm.sheet.locator("[name=name]")).toHaveValue("Recruit");

  // Two squares behind the other guardsman, where the sheet doesn't cover the map.
  const square = await boxOf(gm.token("Guardsman 417"));
  const board = await boxOf(page.locator("#board"));
  const targetPosition = { x: square.x - board.x - 1.5 * square.width, y: square.y - board.y + square.height / 2 };
  await page
    .locator('[data-panel="actors"] [data-uuid]', { hasText: "Recruit" })
    .dragTo(page.locator("#board"), { targetPosition });
  await expect(gm.token("Recruit")).toBeVisible();

  await gm.sidebar("chat");
  await gm.use("Lasgun");
  await gm.roll(3, 8);
  await gm.press("apply", "applied");
  await expect(gm.bar("Lumi the Winx")).toHaveText("5/13");
  await expect(gm.sheet.locator("button.jh-rounds")).toHaveText("14/15");
  const presses = await page.evaluate(() => window.presses);
  // The page saw each click, and the one drag.
  expect(presses).toBe(gm.clicks + 1);
  expect(presses).toBeLessThanOrEqual(MOST_CLICKS);
});

test("the GM gives a ready character to one player, and then to another", async ({ sit }) => {
  const [gm, alice, bob] = [await sit("gm"), await sit("alice"), await sit("bob")];
  const { page } = gm;
  await page.locator('.jh-welcome [data-ruleset="junk"]').click();
  await page.locator('.jh-welcome [data-welcome="import"]').click();
  await alice.token("Lumi the Winx").locator(".table-token-body").dblclick();
  await bob.token("Lumi the Winx").locator(".table-token-body").dblclick();
  await gm.sidebar("actors");
  for (const [label, owner, other] of [
    ["Alice", alice, bob],
    ["Bob", bob, alice],
  ]) {
    await page.locator("#actors [data-entry-id]", { hasText: "Lumi" }).locator('[data-action="owner"]').click();
    await page.locator(".dialog [name=owner]").selectOption({ label });
    await page.locator('.dialog [data-action="ok"]').click();
    await expect(owner.sheet.locator("[name=name]")).toBeEnabled();
    await expect(other.sheet.locator("[name=name]")).toBeDisabled();
  }
});
