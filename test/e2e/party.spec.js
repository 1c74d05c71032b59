import { expectAccessible } from "./axe.js";
import { expect, inBothVersions } from "./fixtures.js";

const SMALL = { viewport: { width: 1366, height: 768 } };

async function openPanel(seat, ruleset) {
  await seat.sheet.locator('[data-action="close"]').click();
  await seat.sidebar("actors");
  await seat.page.locator('[data-jh-open="party"]').click();
  await seat.sidebar("chat");
  const panel = seat.page.locator(".jh-party");
  await panel.locator(`[data-action="ruleset"][data-id="${ruleset}"]`).click();
  await expect(panel.locator(`[data-id="${ruleset}"]`)).toHaveAttribute("aria-pressed", "true");
  return panel;
}

inBothVersions("the GM requests a roll and rests the crew from the panel, by keyboard", async ({ sit }) => {
  const [gm, alice] = [await sit("gm", SMALL), await sit("alice", SMALL)];
  await gm.page.evaluate(() => game.actors.find(({ name }) => name === "Navigator").update({ "system.damage": 5 }));
  const [panel, alices] = [await openPanel(gm, "horizon"), await openPanel(alice, "horizon")];
  const health = alices.locator(".jh-member", { hasText: "Navigator" }).getByRole("meter", { name: "Health" });
  await expect(health).toContainText("2/7");

  await panel.getByRole("button", { name: "Request a roll" }).press("Enter");
  await expect(panel.locator("[name=check]")).toBeFocused();
  await gm.page.keyboard.press("Tab");
  await gm.page.keyboard.type("-1");
  await gm.page.keyboard.press("Enter");
  await expect(alice.card).toContainText("Dexterity −1");
  await gm.page.evaluate(() => window.host.rig(6, 6, 1, 1, 1));
  await alice.press("answer");
  await expect(gm.card).toContainText("Passed: Navigator");
  await expectAccessible(gm.page, ".jh-card:has(.jh-answers)");
  await gm.click(gm.card.getByRole("button", { name: "Roll for the rest" }));
  await expect(alice.card).toContainText("Failed: Surgeon");

  await panel.getByRole("button", { name: "Rest", exact: true }).press("Enter");
  await panel.locator("[name=hours]").fill("3");
  await gm.page.keyboard.press("Enter");
  await expect(health).toContainText("5/7");
  await expect(alices).toContainText("Day 1, 03:00");
  await expectAccessible(gm.page, ".jh-party .window-content");
  await gm.press("undo", "undone");
  await expect(health).toContainText("2/7");
  await expect(alices).toContainText("Day 1, 00:00");
});

inBothVersions("Next room opens a player's refit, which is posted", async ({ sit }) => {
  const [gm, alice] = [await sit("gm", SMALL), await sit("alice", SMALL)];
  await (await openPanel(gm, "junk")).getByRole("button", { name: "Next room" }).click();
  const builder = alice.page.locator(".jh-builder");
  await builder.locator('[data-step="kit"]').first().click();
  await builder.getByRole("button", { name: "Give up Lasgun" }).click();
  await builder.locator('[data-action="finish"]').click();
  await expect(gm.card).toContainText("Leaves: Lasgun");
});
