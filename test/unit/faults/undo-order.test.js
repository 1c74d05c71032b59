import { expect, test } from "vitest";
import { FIREFIGHT, inBothVersions } from "../play/table.js";
import { apiOf, mine, stateOf, warningsOf } from "./state.js";

inBothVersions("Undo of a card that a later one has built on", (setTable) => {
  const loaded = (table) => table.item("g", "lasgun").system.loaded;
  const aims = (table) => table.actor("g").effects.map(({ name }) => name);
  const x = (table) => table.token("g").x / 100;
  const ruling = (action, amount) => [null, action, { target: "g", amount }];
  const shot = ["g", "attack", { with: "lasgun", target: "w", dice: { check: [10] } }];

  /** The cards, what to look at, and what it is after the first card is undone and after each of the others. */
  const STORIES = {
    "wounds that were healed": [[ruling("damage", 6), ruling("heal", 4)], (table) => table.wounds("g"), [0, 0]],
    "a round from a gun since reloaded": [[shot, ["g", "reload", { with: "lasgun" }]], loaded, [15, 15]],
    "an aim that was used": [[["g", "aim", {}], shot], aims, [[], []]],
    "a shot that used an aim": [[["g", "aim", {}], shot, ["g", "aim", {}]], aims, [["Aim"], ["Aim"], []]],
    "a move before two others": [[2, 4, 6].map((to) => ["g", "move", { to: [to, 3] }]), x, [6, 6, 0]],
    "a move before one there and back": [[2, 4, 2].map((to) => ["g", "move", { to: [to, 3] }]), x, [0, 0, 0]],
  };

  test.each(["online", "away"])(
    "leaves that one's work, and both together leave no trace, with the GM %s",
    async (gm) => {
      const table = await setTable();
      const before = stateOf(table.gm);
      if (gm === "away") await table.gm.disconnect();
      await table.world.settle();
      // The table reads through the GM's client, and Bob's sees the same.
      table.gm = gm === "away" ? table.bob : table.gm;
      const told = [];
      for (const [story, [deeds, look, expected]] of Object.entries(STORIES)) {
        const cards = [];
        for (const deed of deeds) cards.push(await table.act(table.alice, ...deed));
        told.push(cards);
        const seen = [];
        for (const card of cards) {
          expect(await apiOf(table.alice).undo(card), story).toBe(true);
          await table.world.settle();
          seen.push(look(table));
        }
        expect(seen, story).toEqual(expected);
        expect({ ...stateOf(table.bob), cards: [] }, story).toEqual(before);
      }
      if (gm === "away") table.gm = await table.join("gm");
      for (const cards of told) {
        for (const card of cards) expect(await apiOf(table.alice).apply(card)).toBe(true);
        for (const card of cards.toReversed()) await apiOf(table.alice).undo(card);
      }
      expect(warningsOf(table.alice)).toEqual([]);
    },
  );

  test("is refused when an item has changed hands between the two", async () => {
    const table = await setTable({ ...FIREFIGHT, c: { role: "cleric", at: [1, 0] } });
    const before = stateOf(table.gm);
    const first = await table.act(table.alice, ...shot);
    const offer = await table.act(table.alice, "g", "hand-over", { with: "lasgun", target: "c" });
    const taking = await table.act(table.gm, "c", "catch");
    const dropping = await table.act(table.gm, "c", "drop", { with: "lasgun" });
    expect([await apiOf(table.alice).undo(first), await apiOf(table.gm).undo(taking)]).toEqual([false, false]);
    expect(warningsOf(table.gm)).toEqual([expect.stringContaining("The later card “Drop")]);
    expect(warningsOf(table.alice)).toEqual([expect.stringContaining("Undo that card first")]);
    for (const card of [dropping, taking, first, offer])
      expect(await apiOf(table.gm).undo(mine(table.gm, card))).toBe(true);
    expect({ ...stateOf(table.gm), cards: [] }).toEqual(before);
  });
});
