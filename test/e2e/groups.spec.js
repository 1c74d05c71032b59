import { expectAccessible } from "./axe.js";
import { boxOf } from "./drawn.js";
import { expect, inBothVersions } from "./fixtures.js";

inBothVersions("eight guardsmen are grouped, and fire with one card", async ({ sit }) => {
  const gm = await sit("gm", { viewport: { width: 1366, height: 768 } });
  const { page } = gm;
  await gm.sheet.locator('[data-action="close"]').click();
  await page.evaluate(async () => {
    await game.system.api.place("krieg-guardsman", { count: 8, at: { x: 500, y: 300 } });
    window.host.control(...game.scenes.current.tokens.filter(({ actor }) => actor.type === "enemy"));
  });
  await gm.sidebar("combat");
  await page.locator('[data-jh-open="group"]').click();
  const heading = page.locator(".jh-group-heading");
  const members = page.locator("[data-combatant-id]:visible");
  await expect(heading).toContainText("Krieg Guardsman ×8");
  await expect(members).toHaveCount(0);
  await heading.locator('[data-group="roll"]').click();
  await expect(heading.locator("strong")).toHaveText(/^\d+$/);
  await heading.locator('[data-group="fold"]').press("Enter");
  await expect(members).toHaveCount(8);
  await page.locator('[data-action="startCombat"]').click();
  await expect(heading).toHaveAttribute("aria-current", "true");
  await expectAccessible(page, ".jh-group-heading");

  await page.evaluate(() => window.host.control());
  await gm.sidebar("chat");
  const bar = page.locator("#jh-action-bar");
  await expect(bar.locator(".jh-who b")).toHaveText("Krieg Guardsman ×8");
  await bar.locator(".jh-entry", { hasText: "Lasgun" }).click();
  await expect(page.locator('[data-overlay="aim"] button').first()).toBeVisible();
  await gm.rig(...Array(16).fill(4));
  const { x, y, width, height } = await boxOf(gm.token("Winx"));
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(gm.card.locator(".jh-order")).toHaveCount(8);
  await gm.paidFor();
  expect((await boxOf(gm.card)).height).toBeLessThan(450);
  await gm.card.locator("summary").first().press("Enter");
  await expect(gm.card.locator(".jh-die").first()).toBeVisible();
  await expectAccessible(page, "#sidebar .jh-card");
  const wounds = () => page.evaluate(() => game.scenes.current.tokens.getName("Winx").actor.system.wounds);
  await gm.press("apply", "applied");
  expect(await wounds()).toBeGreaterThan(0);
  await gm.press("undo", "undone");
  expect(await wounds()).toBe(0);

  await bar.locator(".jh-end").click();
  await expect.poll(() => page.evaluate(() => game.combat.round)).toBe(2);
  await gm.sidebar("combat");
  await heading.locator('[data-group="ungroup"]').click();
  await expect(heading).toHaveCount(0);
  await expect(members).toHaveCount(8);

  // With nobody selected, the button asks.
  await page.locator('[data-jh-open="group"]').click();
  const picker = page.locator(".jh-group-picker");
  for (const n of [2, 5]) await picker.getByLabel(`Krieg Guardsman (${n})`).check();
  await page.locator('dialog [data-action="ok"]').click();
  await expect(heading).toContainText("Krieg Guardsman ×2");
});
