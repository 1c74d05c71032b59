import { measure } from "./drawn.js";
import { expect, inBothVersions } from "./fixtures.js";

inBothVersions("a GM makes a regenerating NPC on its sheet, which fits a small screen in Russian", async ({ sit }) => {
  const { page } = await sit("gm", { lang: "ru", theme: "light", viewport: { width: 1366, height: 768 } });
  await page.evaluate(async () => {
    const troll = await Actor.create({ name: "Тролль", type: "enemy", system: { stats: { endurance: 5 } } });
    for (const identifier of ["lasgun", "knife", "ammunition"]) await game.system.api.give(troll, identifier);
    await troll.sheet.render({ force: true });
  });
  const [sheet, editor] = [page.locator(".jh-enemy"), page.locator(".jh-item")];
  await sheet.getByLabel("Хиты").fill("30");
  await page.keyboard.press("Tab");
  await expect(sheet.locator(".jh-hits").first()).toHaveText("/ 30");
  await expect(sheet.getByLabel("Ходов за раунд")).toBeFocused();

  await sheet.getByRole("button", { name: "Особый манёвр" }).press("Enter");
  await editor.locator('[data-action="addStep"]').click();
  await editor.locator('[name="system.steps.0.kind"]').selectOption("heal");
  await expect(editor.locator('[name="system.steps.0.until"]')).toHaveCount(0);
  await editor.locator('[name="system.steps.0.after"]').selectOption("each-turn");
  await expect(sheet.locator(".jh-row").last()).toContainText("Каждый ход: лечение 1");

  await expect(sheet).toBeInViewport({ ratio: 1 });
  expect(await measure(sheet.locator(".jh-statblock"), (part) => part.scrollHeight - part.clientHeight)).toBe(0);
});
