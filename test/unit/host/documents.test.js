import { describe, expect, onTestFinished, test } from "vitest";
import { startWorld } from "../../host/index.js";
import { errorText, openWorld, packedTool, placeTokens, VERSIONS } from "./fixture/index.js";

describe.each(VERSIONS)("documents on v%i", (version) => {
  test("a write is cleaned, and reaches another client later, with its options", async () => {
    const { world, hero, gm } = await openWorld(version);
    const alice = await world.connect("alice");
    const seen = [];
    alice.window.Hooks.on("updateActor", (_actor, changes, options, userId) => seen.push(changes, options.why, userId));
    const pending = hero.update({ "system.might": "12.4", "system.health.max": 10 }, { why: "test" });
    expect(hero.system.might).toBe(2);
    await pending;
    await world.settle();
    expect(seen).toEqual([{ _id: hero.id, system: { might: 9 } }, "test", world.userId("gm")]);
    expect(alice.game.actors.get(hero.id).system.might).toBe(9);
    expect([...gm.errors, ...alice.errors]).toEqual([]);
  });

  test("an empty diff and an invalid update send nothing", async () => {
    const { world, hero, gm } = await openWorld(version);
    const before = world.writes.length;
    expect(await hero.update({ name: "Ada" })).toBeUndefined();
    expect(await hero.update({ "system.mood": "sad" })).toBeUndefined();
    expect(world.writes).toHaveLength(before);
    expect(gm.notifications).toEqual([{ type: "error", message: expect.stringContaining("system.mood") }]);
  });

  test("embedded documents keep their identity, and flags can be set and unset", async () => {
    const { hero } = await openWorld(version);
    const [tool] = await hero.createEmbeddedDocuments("Item", [{ name: "Rope", type: "tool" }]);
    await tool.update({ "system.uses": 1 });
    await hero.setFlag("fixture", "seen", { a: 1, b: 2 });
    await hero.unsetFlag("fixture", "seen.a");
    expect(hero.items.get(tool.id)).toBe(tool);
    expect(tool.system.uses).toBe(1);
    expect(hero.getFlag("fixture", "seen")).toEqual({ b: 2 });
    await tool.delete();
    expect(hero.toObject().items).toEqual([]);
  });

  test("unlinked tokens follow their base actor until they differ, items and effects too", async () => {
    const { world, gm, hero } = await openWorld(version);
    const data = ["Rope", "Lamp"].map((name) => ({ name, type: "tool" }));
    const [rope, lamp] = await hero.createEmbeddedDocuments("Item", data);
    const [first, second] = await placeTokens(gm, hero);
    await first.actor.update({ "system.health.value": 4 });
    await first.actor.items.get(rope.id).update({ "system.uses": 0 });
    await first.actor.items.get(lamp.id).delete();
    await first.actor.toggleStatusEffect("dead");
    await hero.update({ "system.might": 5, "system.health.value": 8 });

    const alice = await world.connect("alice");
    for (const client of [gm, alice]) {
      const summary = [first, second].map((token) => {
        const { system, items, statuses, id } = client.window.fromUuidSync(token.actor.uuid);
        return [id, system.might, system.health.value, items.map((item) => item.system.uses), [...statuses]];
      });
      expect(summary).toEqual([
        [hero.id, 5, 4, [0], ["dead"]],
        [hero.id, 5, 8, [3, 3], []],
      ]);
    }
    expect(first.getBarAttribute("bar1")).toMatchObject({ value: 4, max: 10 });
    expect(await first.actor.toggleStatusEffect("dead")).toBe(false);
    expect(errorText(gm)).toBe("");
  });

  test("targets and distances", async () => {
    const { world, gm, hero } = await openWorld(version);
    const [first, second] = await placeTokens(gm, hero);
    const bob = await world.connect("bob");
    bob.target(second);
    expect([...bob.game.user.targets].map((token) => token.document.id)).toEqual([second.id]);
    expect(() => bob.control(first)).toThrow("does not own");
    const path = [first.getCenterPoint(), second.getCenterPoint()];
    expect(first.parent.grid.measurePath(path)).toMatchObject({ distance: 6, spaces: 3 });
    await gm.game.settings.set("core", "gridDiagonals", 3);
    expect(first.parent.grid.measurePath([path[0], { ...path[1], y: 150 }]).distance).toBe(8);
  });

  test("a saved world starts again, and a stored document that is invalid vanishes", async () => {
    const { world, system, hero, gm } = await openWorld(version);
    const broken = await gm.window.Actor.create({ name: "Bo", type: "hero" });
    const saved = world.save();
    saved.actors[1].system.mood = "sad";
    const next = await startWorld({ version, system, saved });
    onTestFinished(() => next.close());
    const { game, window } = await next.connect("gm");
    expect(game.actors.map(({ id }) => id)).toEqual([hero.id]);
    expect([...game.actors.invalidDocumentIds]).toEqual([broken.id]);
    expect([hero.id, broken.id]).not.toContain((await window.Actor.create({ name: "Cy", type: "hero" })).id);
  });

  test("declared HTML loses its scripts", async () => {
    const { hero } = await openWorld(version);
    await hero.update({ "system.notes": `<p onclick="x()">Hi</p><script>x()</script>` });
    expect(hero.system.notes).toBe("<p>Hi</p>");
  });

  test("packs give an index and documents, are locked, and obey their ownership", async () => {
    const entries = [packedTool("ropeRopeRopeRope", { system: { uses: 7 } })];
    const packs = { open: { entries }, secret: { entries, ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" } } };
    const { world } = await openWorld(version, { packs });
    const { game, window } = await world.connect("alice");
    const pack = game.packs.get("fixture.open");
    const [row] = pack.index;
    expect(window.fromUuidSync(row.uuid).system).toBeUndefined();
    expect((await pack.getIndex({ fields: ["system.uses"] })).get(row._id).system).toEqual({ uses: 7 });
    const rope = await window.fromUuid(row.uuid);
    expect(game.items.fromCompendium(rope)._stats.compendiumSource).toBe(row.uuid);
    await expect(rope.update({ name: "String" })).rejects.toThrow("locked");
    await expect(game.packs.get("fixture.secret").getDocuments()).rejects.toThrow("lacks permission");
  });
});
