import { describe, expect, test } from "vitest";
import { openWorld, VERSIONS } from "./fixture/index.js";

const PLAYERS = ["alice", "bob", "carol", "dave"];

async function orderHeard(version, seed) {
  const { world, gm } = await openWorld(version);
  const players = [];
  for (const user of PLAYERS) players.push(await world.connect(user));
  const heard = [];
  gm.game.socket.on("system.fixture", (text) => heard.push(text));
  world.delayMessages({ seed });
  for (const n of [1, 2, 3]) for (const { game } of players) game.socket.emit("system.fixture", game.user.name[0] + n);
  await world.settle();
  return heard;
}

test("delayed messages interleave by the seed, and each connection keeps its order", async () => {
  const heard = await orderHeard(14, 1);
  for (const letter of "ABCD") {
    expect(heard.filter((text) => text[0] === letter)).toEqual([1, 2, 3].map((n) => letter + n));
  }
  expect(await orderHeard(14, 1)).toEqual(heard);
  expect(await orderHeard(14, 2)).not.toEqual(heard);
});

describe.each(VERSIONS)("a bad network on v%i", (version) => {
  const addTools = async (hero) => {
    for (const name of "abc") await hero.createEmbeddedDocuments("Item", [{ name, type: "tool" }]);
  };

  test.each([0, 2])("drops the GM after %i writes, and the assistant takes over", async (count) => {
    const { world, gm, hero } = await openWorld(version);
    const assistant = await world.connect("assistant");
    gm.dropAfterWrites(count);
    void addTools(hero);
    await world.settle();
    expect(assistant.game.actors.get(hero.id).items.size).toBe(count);
    expect([gm.isOnline(), assistant.game.user.isActiveGM]).toEqual([false, true]);
    expect((await gm.reload()).game.user.isActiveGM).toBe(true);
  });

  test("rejects the chosen write, once", async () => {
    const { world, hero } = await openWorld(version);
    const fired = world.rejectWrite(({ user, data }) => user === "gm" && data[0].name === "b");
    await expect(addTools(hero)).rejects.toThrow("could not create Item");
    expect(fired()).toBe(true);
    await addTools(hero);
    expect(hero.items.map(({ name }) => name).join("")).toBe("aabc");
  });

  test("holds what one client hears", async () => {
    const { world, hero } = await openWorld(version);
    const alice = await world.connect("alice");
    const release = alice.holdIncoming();
    await addTools(hero);
    await world.settle();
    expect(alice.game.actors.get(hero.id).items.size).toBe(0);
    release();
    await world.settle();
    expect(alice.game.actors.get(hero.id).items.size).toBe(3);
  });
});
