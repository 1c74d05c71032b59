import { readFileSync } from "node:fs";
import { expect, inBothVersions } from "./fixtures.js";

async function seatGM(sit) {
  const gm = await sit("gm");
  await gm.sheet.locator('[data-action="close"]').click();
  const { page } = gm;
  const row = (tab, name) => page.locator(`#${tab} [data-entry-id]`, { has: page.getByText(name, { exact: true }) });
  return Object.assign(gm, {
    row,
    ok: () => page.locator(".dialog [data-action=ok]").click(),
    async hud(name, control) {
      await page.keyboard.press("Escape");
      await gm.token(name).locator(".table-token-body").click({ button: "right" });
      return page.locator(`#token-hud ${control}`);
    },
    async menu(tab, name, action) {
      await row(tab, name).locator("[data-action=menu]").click();
      await page.locator(`#context-menu [data-action=${action}]`).click();
    },
  });
}

inBothVersions.onlyInAll("a GM edits, hides and deletes tokens, and moves the clock", async ({ sit }) => {
  const [gm, alice] = [await seatGM(sit), await sit("alice")];
  const { page } = gm;
  const full = Number.parseInt(await gm.bar("Witch").textContent());
  for (const [typed, left] of Object.entries({ "-5": full - 5, "+3": full - 2 })) {
    const box = await gm.hud("Witch", "[name=bar1]");
    await box.fill(typed);
    await box.press("Enter");
    await expect(alice.bar("Witch")).toHaveText(`${left}/${full}`);
  }
  await (await gm.hud("Witch", "[data-action=config]")).click();
  await page.locator(".dialog [name=displayBars]").selectOption("40");
  await gm.ok();
  await expect(alice.bar("Witch")).toHaveCount(0);

  await (await gm.hud("Winx", "[data-action=visibility]")).click();
  await gm.sidebar("combat");
  for (const action of ["addTokens", "rollAll"]) await page.locator(`[data-action=${action}]`).click();
  await expect(alice.page.locator(".chat-message")).toHaveCount(5);
  await expect(alice.page.locator("#interface")).not.toContainText("Winx");
  await page.locator(".combatant", { hasText: "Winx" }).locator("[data-action=toggleHidden]").click();
  await expect(alice.page.locator(".combatant", { hasText: "Winx" })).toHaveCount(1);
  await expect(alice.token("Winx")).toHaveCount(0);
  await (await gm.hud("Winx", "[data-action=delete]")).click();
  await expect(alice.page.locator(".combatant")).toHaveCount(4);

  await gm.sidebar("scenes");
  await page.locator("[data-action=timeForward]").click();
  await expect(page.locator("[data-clock] output")).toHaveText("Day 0, 01:00:00");
  await page.locator("[data-clock] select").selectOption("minute");
  await page.locator("[data-action=timeBack]").click();
  await expect(alice.page.locator("[data-clock] output")).toHaveText("Day 0, 00:59:00");
  await page.locator("[data-action=createScene]").click();
  await gm.row("scenes", "Scene 2").locator("[data-action=activate]").click();
  await expect(alice.token("Witch")).toHaveCount(0);
});

inBothVersions.onlyInAll("a GM duplicates, exports, imports and shares from a directory", async ({ sit }) => {
  const [gm, alice] = [await seatGM(sit), await sit("alice")];
  const { page } = gm;
  await gm.sidebar("actors");
  await gm.menu("actors", "Witch", "duplicate");
  const [file] = await Promise.all([page.waitForEvent("download"), gm.menu("actors", "Winx", "export")]);
  const importing = async (buffer) => {
    await gm.menu("actors", "Witch (Copy)", "import");
    await page.locator(".dialog [type=file]").setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
    await gm.ok();
  };
  await importing(Buffer.from("{"));
  await expect(page.locator(".notification.error")).toContainText("not imported");
  await importing(readFileSync(await file.path()));
  await expect(gm.row("actors", "Winx")).toHaveCount(2);

  await gm.menu("actors", "Witch", "prototypeToken");
  await page.locator(".dialog [name=actorLink]").check();
  await gm.ok();
  await expect.poll(() => page.evaluate(() => game.actors.getName("Witch").prototypeToken.actorLink)).toBe(true);

  await page.evaluate(() => void Item.create({ name: "Rope", type: "gear" }));
  await gm.sidebar("items");
  await gm.menu("items", "Rope", "ownership");
  await expect(alice.page.locator("#items [data-entry-id]")).toHaveCount(0);
  await page.locator(".dialog").getByLabel("Alice").selectOption({ label: "Observer" });
  await gm.ok();
  await expect(alice.page.locator("#items [data-entry-id]")).toHaveText("Rope");
});
