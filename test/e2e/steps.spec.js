import { boxOf } from "./drawn.js";
import { changerOf } from "./editing.js";
import { expect, inBothVersions } from "./fixtures.js";

const SMALL = { viewport: { width: 1366, height: 768 } };

inBothVersions("a GM makes a Horizon talent on its sheet, and uses it for Darkness", async ({ sit }) => {
  const gm = await sit("gm", SMALL);
  const { page } = gm;
  await gm.sheet.locator('[data-action="close"]').click();
  await gm.sidebar("actors");
  await page.locator('[data-panel="actors"]').getByText("Navigator").click();
  await gm.sidebar("chat");
  await gm.sheet.locator('.jh-new [data-type="talent"]').click();

  const editor = page.locator(".jh-item");
  const change = changerOf(editor);
  await change("name", "Star Sense");
  await change("system.darkness", "2");
  await change("system.use.uses", "1");
  await editor.locator('[data-action="addStep"]').click();
  await change("system.steps.0.scope", "observation");
  await change("system.steps.0.amount", "3");
  await change("system.steps.0.until", "roll");
  await editor.locator('[data-action="close"]').click();

  const row = gm.sheet.locator(".jh-row[data-item-id]", { hasText: "Star Sense" });
  await expect(row).toContainText("+3 observation for one roll");
  await gm.use("Star Sense");
  await expect(gm.dialog).toContainText("It gives the GM 2 Darkness Points.");
  await gm.roll();
  await expect(page.locator(".jh-points")).toHaveText("2");
  await expect(row).toContainText("0/1");
  await gm.sheet.locator('[data-skill="observation"]').click();
  await expect(gm.dialog.locator(".jh-modifiers")).toContainText("Star Sense+3");
});

inBothVersions("a Horizon grenade is aimed on the map from the bar, and Undo gives it back", async ({ sit }) => {
  const gm = await sit("gm", SMALL);
  const { page } = gm;
  await gm.sheet.locator('[data-action="close"]').click();
  await page.evaluate(async () => {
    const scene = game.scenes.current;
    await scene.deleteEmbeddedDocuments(
      "Token",
      scene.tokens.map(({ id }) => id),
    );
    for (const [name, x] of [
      ["Navigator", 200],
      ["Surgeon", 700],
    ]) {
      const token = await game.actors.getName(name).getTokenDocument({ name, x, y: 300 });
      await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
    await game.system.api.give(game.actors.getName("Navigator"), "thunder-grenade");
  });
  const stateOf = () =>
    page.evaluate(() => [
      game.actors.getName("Navigator").items.getName("Thunder Grenade").system.quantity,
      game.actors.getName("Surgeon").system.stress,
    ]);
  await gm.token("Navigator").locator(".table-token-body").click();
  await page.locator("#jh-action-bar .jh-entry", { hasText: "Thunder Grenade" }).click();
  const aim = page.locator('[data-overlay="aim"]');
  await expect(aim.locator("button")).toBeVisible();
  const { x, y, width, height } = await boxOf(gm.token("Surgeon"));
  await page.mouse.move(x + width * 1.5, y + height / 2, { steps: 3 });
  await expect(aim.locator('[data-kind="friend"]')).toHaveCount(1);
  await page.mouse.click(x + width * 1.5, y + height / 2);
  await expect(gm.card).toContainText("Pray to the Judge");
  await page.evaluate(() => window.host.rig(6, 6, ...Array(30).fill(1)));
  await gm.press("decline");
  await expect(gm.card).toContainText("The blast reaches Surgeon");
  await gm.press("apply", "applied");
  expect(await stateOf()).toEqual([0, 2]);
  await gm.press("undo", "undone");
  expect(await stateOf()).toEqual([1, 0]);
});
