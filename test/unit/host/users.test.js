import { describe, expect, test } from "vitest";
import { openWorld, placeTokens, VERSIONS } from "./fixture/index.js";

function record(client, hook, read) {
  const calls = [];
  client.window.Hooks.on(hook, (...args) => void calls.push(read(...args)));
  return calls;
}

describe.each(VERSIONS)("users on v%i", (version) => {
  test("both tabs of a GM are the active GM, and hear every write as their own user's", async () => {
    const { world, gm, hero } = await openWorld(version);
    const twin = await world.connect("gm");
    const heard = [gm, twin].map((tab) => record(tab, "updateActor", (_actor, _changes, _options, userId) => userId));
    const asked = record(twin, "preUpdateActor", () => true);
    await hero.update({ name: "Eve" });
    await world.settle();
    expect([gm, twin].map(({ game }) => game.user.isActiveGM)).toEqual([true, true]);
    expect(heard).toEqual([[world.userId("gm")], [world.userId("gm")]]);
    expect(asked).toEqual([]);
  });

  test("a socket message reaches the sender's other tab, and not the sender", async () => {
    const { world, gm } = await openWorld(version);
    const twin = await world.connect("gm");
    const heard = [];
    for (const [name, { game }] of Object.entries({ gm, twin })) {
      game.socket.on("system.fixture", (_payload, senderId) => heard.push([name, senderId]));
    }
    gm.game.socket.emit("system.fixture", {});
    await world.settle();
    expect(heard).toEqual([["twin", world.userId("gm")]]);
  });

  test("a user is active until the last tab closes, and a tab hears nothing of its twin", async () => {
    const { world, gm } = await openWorld(version);
    const alice = await world.connect("alice");
    const [byAlice, byTwin] = [alice, gm].map((tab) => record(tab, "userConnected", (_user, active) => active));
    await (await world.connect("gm")).disconnect();
    expect([byAlice, byTwin, alice.game.users.activeGM.name]).toEqual([[], [], "Gamemaster"]);
    await gm.disconnect();
    expect([byAlice, alice.game.users.activeGM]).toEqual([[false], null]);
  });

  test("on request, closing one tab marks the user away until the other is heard from", async () => {
    const { world, hero } = await openWorld(version);
    const alice = await world.connect("alice");
    world.markAwayWhenAnyTabCloses();
    await (await world.connect("gm")).disconnect();
    expect(alice.game.users.activeGM).toBe(null);
    await hero.update({ name: "Eve" });
    await world.settle();
    expect(alice.game.users.activeGM.name).toBe("Gamemaster");
  });

  test("a deleted token leaves the combat once, with two tabs open", async () => {
    const { world, gm, hero } = await openWorld(version);
    const twin = await world.connect("gm");
    const [token] = await placeTokens(gm, hero, 1);
    const combatants = [{ tokenId: token.id, sceneId: token.parent.id }];
    const combat = await gm.window.Combat.create({ combatants });
    await token.delete();
    await world.settle();
    expect([combat.combatants.size, ...gm.errors, ...twin.errors]).toEqual([0]);
  });

  test("a demoted GM loses the rights, and the next GM becomes the active one", async () => {
    const { world, gm } = await openWorld(version);
    const next = await world.connect("gm2");
    const roles = record(next, "updateUser", (_user, changes) => changes.role);
    await next.game.users.get(world.userId("gm")).update({ role: 1 });
    await world.settle();
    expect([roles, gm.game.user.isGM, next.game.user.isActiveGM]).toEqual([[1], false, true]);
    await expect(gm.window.Scene.create({ name: "Mine" })).rejects.toThrow("lacks permission");
  });

  test("a deleted user is thrown out for good, and leaves messages with no author", async () => {
    const { world, gm } = await openWorld(version);
    const alice = await world.connect("alice");
    const { id } = await alice.window.ChatMessage.create({ content: "Hello" });
    const deleted = record(gm, "deleteUser", (user) => user.name);
    await gm.game.users.get(world.userId("alice")).delete();
    await world.settle();
    expect([deleted, alice.isOnline(), gm.game.messages.get(id).author]).toEqual([["Alice"], false, null]);
    expect((await gm.renderMessage(id)).textContent).toContain("Hello");
    await expect(world.connect("alice")).rejects.toThrow("has been deleted");
    await expect(gm.game.user.delete()).rejects.toThrow("lacks permission");
  });
});
