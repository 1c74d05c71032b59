import { expectAccessible } from "./axe.js";
import { measure } from "./drawn.js";
import { expect, inBothVersions } from "./fixtures.js";

const VIEWPORT = { width: 1366, height: 768 };

/** Puts Alice's and Bob's explorers on a new scene with two dead raiders, and ends the battle. */
async function afterARaid() {
  const { api } = game.system;
  const scene = await Scene.create({ name: "Dock", active: true, grid: { size: 100 } });
  const raider = await Actor.create({ name: "Raider", type: "npc", system: { money: 1250 } });
  for (const item of ["carbine", "protective-clothing", "medkit", "medkit"]) await api.give(raider, item);
  const actors = [game.actors.getName("Navigator"), game.actors.getName("Surgeon"), raider, raider];
  const placed = await Promise.all(actors.map((actor, at) => actor.getTokenDocument({ x: 100 * at, y: 200 })));
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    placed.map((token) => token.toObject()),
  );
  for (const target of tokens.slice(2)) await api.act(null, "damage", { target, amount: 99 });
  await api.act(tokens[0], "drop");
  await api.act(null, "end-battle");
}

inBothVersions("two players share a battle's loot, by mouse and by keyboard", async ({ sit }) => {
  const gm = await sit("gm", { viewport: VIEWPORT });
  const alice = await sit("alice", { viewport: VIEWPORT });
  const bob = await sit("bob", { viewport: VIEWPORT, lang: "ru", theme: "light" });
  await gm.page.evaluate(afterARaid);
  const [hers, his] = [alice, bob].map(({ page }) => page.locator("#sidebar .jh-loot"));
  const carbine = (card) => card.locator(".jh-lot").nth(1);

  await carbine(hers).getByRole("button", { name: "Take: Carbine" }).press("Enter");
  await expect(carbine(his)).toContainText("Забирает: Navigator");
  await expect(carbine(hers).locator('[data-loot="undo"]')).toBeFocused();
  await his.locator('[data-loot="split"]').click();
  await expect(hers.locator(".jh-lot").last()).toContainText("Split among Navigator, Surgeon");
  await expect(alice.page.locator("#sidebar .jh-card:visible").last()).toHaveClass(/jh-loot/);
  await expectAccessible(bob.page, "#sidebar .jh-loot");
  expect(await measure(his, (card) => card.scrollWidth <= card.clientWidth)).toBe(true);

  await alice.page.keyboard.press("Enter");
  await expect(carbine(his).locator('[data-loot="take"]')).toBeVisible();
  await his.locator('[data-loot="all"]').click();
  await expect(hers.locator('[data-loot="take"]')).toHaveCount(1);
});

inBothVersions("a player drags a weapon from her sheet onto another player's token", async ({ sit }) => {
  const gm = await sit("gm");
  const alice = await sit("alice", { viewport: VIEWPORT });
  await gm.page.evaluate(async () => {
    const scene = await Scene.create({ name: "Dock", active: true, width: 3000, height: 1500, padding: 0 });
    const tokens = ["Navigator", "Surgeon"].map((name, at) =>
      game.actors.getName(name).getTokenDocument({ x: 1000 + 800 * at, y: 300 }),
    );
    await scene.createEmbeddedDocuments(
      "Token",
      (await Promise.all(tokens)).map((token) => token.toObject()),
    );
  });
  await alice.openSheet("Navigator");
  await alice.page.evaluate(() => void game.actors.getName("Navigator").sheet.setPosition({ left: 0 }));
  await alice.sheet.locator(".jh-use", { hasText: "Saber" }).dragTo(alice.token("Surgeon"));
  await expect(alice.card).toContainText("Navigator gives Surgeon: Saber.");
  await expect(alice.sheet.locator(".jh-use", { hasText: "Saber" })).toHaveCount(0);
  await alice.press("undo", "undone");
  await expect(alice.sheet.locator(".jh-use", { hasText: "Saber" })).toHaveCount(1);
});
