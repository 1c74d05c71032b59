import { expectAccessible } from "./axe.js";
import { measure } from "./drawn.js";
import { expect, inBothVersions } from "./fixtures.js";

const VIEWPORT = { width: 1366, height: 768 };

/** Lets the autopilot play the first round of the practice table's skirmish. */
async function fight() {
  const scene = game.scenes.active;
  const combat = await Combat.create({ scene: scene.id, active: true });
  const fighters = scene.tokens.filter(({ actor }) => actor.type === "character");
  await combat.createEmbeddedDocuments(
    "Combatant",
    fighters.map(({ id, actorId }, index) => ({ tokenId: id, sceneId: scene.id, actorId, initiative: -index })),
  );
  await combat.startCombat();
  for (let turn = 0; turn < fighters.length; turn++) await game.system.api.autoplay();
  await game.system.api.act(null, "end-battle");
}

inBothVersions("the GM writes a recap from End battle, and a player reads it and copies her sheet", async ({ sit }) => {
  const gm = await sit("gm", { viewport: VIEWPORT });
  await gm.page.evaluate(fight);
  await gm.page.getByRole("button", { name: "Recap in the journal" }).press("Enter");
  await expect(gm.page.locator(".jh-recap-chart")).toHaveCount(2);
  await expectAccessible(gm.page, ".jh-recap");

  const alice = await sit("alice", { viewport: VIEWPORT, theme: "light" });
  await alice.sheet.getByRole("button", { name: "Copy as a post" }).press("Enter");
  await expect(alice.page.locator(".jh-post-window textarea")).toHaveValue(/Guardsman[^]*Lasgun/);
  await alice.page.locator('.jh-post-window [data-action="close"]').click();
  await alice.sidebar("journal");
  await alice.page.locator("#journal [data-entry-id]", { hasText: "Battle recaps" }).click();
  const page = alice.page.locator(".jh-recap");
  await expect(page.locator("tbody tr")).toHaveCount(5);
  await expect(page.locator(".jh-recap-column").first()).toHaveCSS("background-image", /100%/);
  await expectAccessible(alice.page, ".jh-recap");
  expect(await measure(page, (element) => element.scrollWidth <= element.clientWidth)).toBe(true);
});
