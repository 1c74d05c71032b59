import { expectAccessible } from "./axe.js";
import { boxOf, measure } from "./drawn.js";
import { expect, inBothVersions, test } from "./fixtures.js";
import { furnish } from "./gallery.js";

const LAPTOP = { width: 1366, height: 768 };
/** A quarter of the map, less the action bar. */
const MOST_AREA = 120_000;

/** Runs in the page. Loads the skirmish's Guardsman and the gallery's captain with whatever lengthens a dialog. */
async function overload() {
  const { api } = game.system;
  const guardsman = game.actors.getName("Guardsman");
  const { captain } = window.gallery.cast;
  const kit = ["chainsword", "bolt-pistol", "laspistol", "sword", "sniper", "hatred", "furious-faith", "ram"];
  for (const identifier of [...kit, "suppressive-fire", "trench-warfare"]) await api.give(guardsman, identifier);
  for (const identifier of ["carbine", "saber", "blade"]) await api.give(captain, identifier);
  for (const condition of ["weakened", "prone"]) await api.act(null, "afflict", { target: guardsman, condition });
  const token = await captain.getTokenDocument({ x: 400, y: 300 });
  await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
  const raider = await window.gallery.cast.raider.getTokenDocument({ x: 700, y: 200 });
  await canvas.scene.createEmbeddedDocuments("Token", [raider.toObject()]);
  window.gallery.cast.guardsman = guardsman;
}

/** Runs in the page. Presses a button of the actor's sheet, for the item if one is named, and closes the sheet. */
async function press({ role, item, action, target }) {
  const actor = window.gallery.cast[role];
  const name = window.gallery.cast[target]?.prototypeToken.name ?? target;
  window.host.target(...canvas.scene.tokens.filter((token) => token.name === name));
  const { element } = await actor.sheet.render({ force: true });
  const id = actor.items.find(({ system }) => system.identifier === item)?.id;
  element.querySelector(item ? `[data-item-id="${id}"] .jh-use` : `[data-do="${action}"]`).click();
  for (const app of [...window.host.apps]) if ("document" in app) await app.close();
}

const WORST_CASES = {
  shot: { role: "guardsman", item: "lasgun", target: "Witch" },
  melee: { role: "guardsman", item: "chainsword", target: "Witch" },
  grenade: { role: "guardsman", item: "frag-grenade", target: "Winx" },
  horizon: { role: "captain", item: "carbine", target: "raider" },
  ship: { role: "ship", action: "fire" },
  ruling: { role: "soldier", action: "afflict" },
};

for (const [lang, theme] of [
  ["en", "dark"],
  ["ru", "light"],
]) {
  test(`at 1366x768 the dialog is small, by the sidebar, and shows the odds and Roll (${lang})`, async ({ sit }) => {
    const { page, dialog } = await sit("gm", { lang, theme, viewport: LAPTOP });
    await page.evaluate(furnish);
    await page.evaluate(overload);
    const sidebar = await boxOf(page.locator("#sidebar"));
    const expectCompact = async (name) => {
      const { x, width, height } = await boxOf(dialog);
      expect(width * height, name).toBeLessThanOrEqual(MOST_AREA);
      expect(sidebar.x - x - width, name).toBe(8);
      for (const part of await dialog.locator(".jh-odds, [type=submit]").all())
        await expect(part, name).toBeInViewport({ ratio: 1 });
      const pane = await measure(dialog.locator(".jh-pane"), (each) => [each.scrollWidth, each.clientWidth]);
      expect(pane[0], name).toBe(pane[1]);
    };

    for (const [name, button] of Object.entries(WORST_CASES)) {
      await page.evaluate(press, button);
      await expect(dialog).toHaveCount(1);
      if (name === "grenade") await expect(dialog.locator(".jh-minimap")).toBeInViewport({ ratio: 0.99 });
      await expectCompact(name);
      for (const summary of await dialog.locator("summary").all()) await summary.click();
      await expectCompact(`${name}, unfolded`);
      if (name === "melee") {
        await dialog.locator('[name=maneuver][value="multi-attack"]').check();
        await dialog.locator("[name=with][type=checkbox]:not(:checked)").first().click();
        await expect(dialog.locator(".jh-odds")).toHaveCount(2);
        await expectCompact("two weapons");
      }
      await dialog.locator('[data-action="close"]').click();
      await expect(dialog).toHaveCount(0);
    }
  });
}

inBothVersions("folds work by keyboard, and keep their state and the focus through a redraw", async ({ sit }) => {
  const gm = await sit("gm", { viewport: LAPTOP });
  const { page, dialog } = gm;
  const { keyboard } = page;
  await page.evaluate(() => window.host.target(canvas.scene.tokens.getName("Witch")));
  await gm.use("Lasgun");
  const summary = dialog.locator('[data-fold="barred-maneuver"] > summary');
  const [pointBlank, charge] = ["point-blank", "charge"].map((id) => dialog.locator(`[name=maneuver][value="${id}"]`));
  await expect(summary).toHaveText("4 unavailable");
  await expect(pointBlank).toBeHidden();

  await summary.press("Enter");
  await expect(dialog.locator(".jh-barred", { hasText: "Point-blank" })).toContainText("Too far");
  await expectAccessible(page, ".jh-dialog [data-field]");
  await pointBlank.press("Space");
  await expect(dialog.locator(".jh-refusal")).toContainText("Too far");
  await expect(pointBlank).toBeFocused();
  await keyboard.press("ArrowDown");
  await expect(dialog.locator(".jh-refusal").first()).toContainText("Not with this weapon");
  await expect(charge).toBeFocused();

  await summary.press("Space");
  await expect(summary).toHaveText("3 unavailable");
  await expect(summary).toBeFocused();
  await expect(charge).toBeVisible();
  await expect(pointBlank).toBeHidden();

  await gm.choose("maneuver", "standard");
  await gm.toggleFold("modifiers");
  const cover = dialog.locator('[name="on"][value="cover"]');
  await expect(cover).toBeInViewport({ ratio: 1 });
  const expected = await dialog.locator(".jh-expected").textContent();
  await cover.press("Space");
  await expect(dialog.locator(".jh-expected")).not.toHaveText(expected);
  await expect(cover).toBeFocused();
  await expect(cover).toBeInViewport({ ratio: 1 });
});
