import { changerOf } from "./editing.js";
import { expect, inBothVersions } from "./fixtures.js";

inBothVersions("a GM turns a copy of a power into homebrew on its sheet, and casts it", async ({ sit }) => {
  const gm = await sit("gm");
  const { page } = gm;
  await gm.openSheet("Winx");
  await gm.sidebar("compendia");
  const pack = page.locator('[data-pack="junk-horizon.powers-en"]');
  await pack.locator("summary").click();
  await pack.locator("[data-uuid]", { hasText: "Alluring Form" }).dragTo(gm.sheet.locator(".jh-tab.active"));
  await gm.sidebar("chat");
  await gm.sheet.locator(".jh-row", { hasText: "Alluring Form" }).locator('[data-action="openItem"]').click();

  const editor = page.locator(".jh-item");
  const change = changerOf(editor);
  await change("name", "Sugar Rush");
  await change("system.use.threshold", "12");
  await change("system.use.range", "P+1");
  await change("system.use.resist", "endurance");
  await change("system.steps.0.amount", "-3");
  await change("system.steps.1.kind", "condition");
  await change("system.steps.1.scope", "slowed");
  await editor.locator('[data-action="addStep"]').click();
  await change("system.steps.2.kind", "damage");
  await change("system.steps.2.amount", "1d10+P");
  await editor.locator('[data-action="close"]').click();

  await gm.use("Sugar Rush");
  await gm.dialog.locator("[name=target]").selectOption({ label: "Guardsman" });
  await expect(gm.dialog.locator(".jh-odds strong")).toHaveText("40%");
  await gm.roll(7);
  await expect(gm.card).toContainText("Guardsman checks Endurance against: Sugar Rush");
  await gm.rig(3, 4);
  await gm.press("answer");
  await expect(gm.card).toContainText("6 wounds");
  await gm.press("apply", "applied");
  await expect(gm.bar("Guardsman")).toHaveText("7/13");

  await gm.openSheet("Guardsman");
  await expect(gm.sheet.locator('.jh-badges [alt="Slowed"]')).toBeVisible();
  await gm.click(gm.sheet.locator('[data-stat="combat"]'));
  await expect(gm.dialog.locator(".jh-modifiers")).toContainText("Sugar Rush−3");
  await expect(gm.dialog.locator(".jh-odds strong")).toHaveText("20%");
});
