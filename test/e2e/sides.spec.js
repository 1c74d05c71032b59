import { expectAccessible } from "./axe.js";
import { expect, inBothVersions } from "./fixtures.js";

inBothVersions("a player ends a turn with no GM online, and the GM plays on from there", async ({ sit }) => {
  const open = async (user) => {
    const seat = await sit(user, { viewport: { width: 1366, height: 768 } });
    await seat.sheet.locator('[data-action="close"]').click();
    await seat.sidebar("combat");
    return { seat, page: seat.page, acting: seat.page.locator(".jh-side-heading[aria-current]") };
  };
  let gm = await open("gm");
  await gm.page.evaluate(async () => {
    await game.settings.set("junk-horizon", "turnOrder", "sides");
    const { id: sceneId, tokens } = game.scenes.current;
    const places = tokens
      .filter(({ actor }) => actor.type === "character")
      .map(({ id: tokenId, actorId, actor }) => {
        return { sceneId, tokenId, actorId, initiative: actor.system.side === "imperium" ? 9 : 1 };
      });
    const combat = await Combat.create({ scene: sceneId, active: true });
    await combat.createEmbeddedDocuments("Combatant", places);
  });
  await gm.page.locator('[data-action="startCombat"]').click();
  await expect(gm.acting).toContainText("Imperium");
  const others = await gm.page.evaluate(() =>
    game.combat.turns
      .filter(
        ({ actor }) => actor.system.side === "imperium" && !actor.testUserPermission(game.users.getName("Alice"), 3),
      )
      .map(({ id }) => id),
  );
  for (const id of others) {
    const button = gm.page.locator(`[data-combatant-id="${id}"] .jh-turn-status`);
    await button.click();
    await expect(button).toHaveText("Done");
  }
  await expectAccessible(gm.page, ".jh-side-heading, .jh-turn-status");
  await gm.seat.leave();

  const alice = await open("alice");
  await expect(alice.acting).toContainText("Still to post");
  await alice.page.mouse.move(400, 400);
  const end = alice.page.locator("#jh-action-bar .jh-end");
  for (const label of ["Resume turn", "End turn", "Resume turn"]) {
    await end.press("Enter");
    await expect(end).toHaveText(label);
  }
  await expect(alice.acting).toContainText("Waiting for the GM.");
  await alice.seat.leave();

  gm = await open("gm");
  await expect(gm.acting).toContainText("Equestria");
  await gm.acting.getByRole("button", { name: "Close the side's turn" }).click();
  await expect(gm.acting).toContainText("Imperium");
  expect(await gm.page.evaluate(() => game.combat.round)).toBe(2);
});
