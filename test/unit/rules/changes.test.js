import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyChange, refsOf } from "../../../src/rules/core/changes";
import { completeEffect } from "../../../src/rules/core/effects";
import { between, holds } from "./holds.js";

const effectNamed = (id) => completeEffect(id, { key: id, label: id, turns: 2 });

function newWorld() {
  const entity = (ref, area) => ({
    ref,
    area,
    state: { wounds: 3, aboard: "" },
    items: [{ id: `gun of ${ref}`, owner: ref, state: { loaded: 2, jammed: false } }],
    effects: [effectNamed("aim")],
    marks: [{ name: "halves", about: "", when: "", count: 1 }],
  });
  const entities = [entity("a", { x: 0, y: 0, w: 2, h: 2 }), entity("b", null)];
  return { entities: new Map(entities.map((each) => [each.ref, each])), map: { scene: "here" } };
}

/** A copy in which the order of lists doesn't matter. */
const stateOf = (world) =>
  [...structuredClone(world.entities).values()].map(({ items, effects, marks, ...rest }) => ({
    ...rest,
    items: Object.fromEntries(items.map((item) => [item.id, item])),
    effects: Object.fromEntries(effects.map((effect) => [effect.id, effect])),
    marks: Object.fromEntries(marks.map(({ count, ...key }) => [Object.values(key).join(), count])),
  }));

const oneOf = fc.constantFrom;
const ref = oneOf("a", "a", "b", "b", "gone");
const item = oneOf("gun of a", "gun of b");
const id = oneOf("aim", "prone");
const by = between(-5, 5);
const of = (kind, fields) => fc.record({ kind: fc.constant(kind), ref, ...fields });

const change = fc.oneof(
  of("count", { item: oneOf(""), field: oneOf("wounds", "aboard", "unknown"), by }),
  of("count", { item, field: oneOf("loaded"), by }),
  of("set", { item: oneOf(""), field: oneOf("aboard", "unknown"), value: oneOf("", "tank") }),
  of("set", { item, field: oneOf("jammed"), value: fc.boolean() }),
  of("mark", { name: oneOf("halves", "hit"), about: oneOf("", "b"), when: oneOf("", "turn"), by }),
  of("add-effect", { effect: id.map(effectNamed) }),
  of("remove-effect", { id }),
  of("count-effect", { id, field: oneOf("turns", "wear"), by }),
  of("edit-effect", { id, patch: oneOf({ turns: 7 }, { label: "x", bond: { hits: 10, endurance: 2 } }) }),
  of("move", { scene: oneOf("here", "elsewhere"), to: fc.record({ x: by, y: by }) }),
  of("move-item", { item, to: ref }),
);
/** An item that changes hands always gets a fresh id. */
const changes = fc
  .array(change, { maxLength: 25, size: "max" })
  .map((list) => list.map((each, n) => (each.kind === "move-item" ? { ...each, as: `moved ${n}` } : each)));

/** Gives the reversals in the order in which to make them, as they come back from a stored card. */
const applyAll = (world, list) =>
  JSON.parse(JSON.stringify(list.flatMap((each) => applyChange(world, each) ?? []))).reverse();

const wounds = (amount) => ({ kind: "count", ref: "a", item: "", field: "wounds", by: amount });

describe("applyChange", () => {
  it("gives reversals that restore the world, and theirs do it all again", () => {
    holds(changes, (list) => {
      const world = newWorld();
      const reversals = applyAll(world, list);
      const applied = stateOf(world);
      const again = applyAll(world, reversals);
      expect(stateOf(world)).toEqual(stateOf(newWorld()));
      applyAll(world, again);
      expect(stateOf(world)).toEqual(applied);
    });
  });

  it("touches only those that the change names, and nobody when it gives no reversal", () => {
    holds(changes, (list) => {
      const world = newWorld();
      for (const each of list) {
        const before = stateOf(world);
        const touched = applyChange(world, each) ? refsOf([each]) : [];
        const others = (state) => state.filter((entity) => !touched.includes(entity.ref));
        expect(others(stateOf(world))).toEqual(others(before));
      }
    });
  });

  it("leaves no count below 0, no empty mark, and the changes themselves as they were", () => {
    holds(changes, (list) => {
      const [world, written] = [newWorld(), JSON.stringify(list)];
      applyAll(world, list);
      for (const { state, items, effects, marks } of world.entities.values()) {
        const counts = [state.wounds, ...items.map((gun) => gun.state.loaded), ...marks.map(({ count }) => count - 1)];
        expect(Math.min(...counts, ...effects.flatMap(({ turns, wear }) => [turns, wear]))).toBeGreaterThanOrEqual(0);
      }
      expect(JSON.stringify(list)).toBe(written);
    });
  });

  it("takes back only what really happened to a count that stopped at 0", () => {
    const world = newWorld();
    expect(applyChange(world, wounds(-10))).toEqual(wounds(3));
    expect(applyChange(world, wounds(-1))).toBeNull();
  });

  it("takes back any of several losses, in any order, and leaves the rest", () => {
    const loss = fc.record({ amount: between(1, 20), undone: fc.boolean(), order: fc.nat() });
    holds(fc.array(loss), (losses) => {
      const world = newWorld();
      const cards = losses.map((each) => ({ ...each, reversal: applyChange(world, wounds(each.amount)) }));
      for (const { undone, reversal } of cards.toSorted((a, b) => a.order - b.order))
        if (undone) applyChange(world, reversal);
      const left = losses.reduce((total, { amount, undone }) => total + (undone ? 0 : amount), 3);
      expect(world.entities.get("a").state.wounds).toBe(left);
    });
  });

  it("answers placing a prop with removing it, and the other way round", () => {
    const prop = { ref: "a", scene: "here", token: "t", identifier: "bushes", area: { x: 1, y: 1, w: 1, h: 1 } };
    expect(applyChange(newWorld(), { kind: "place-prop", ...prop })).toEqual({ kind: "remove-prop", ...prop });
    expect(applyChange(newWorld(), { kind: "remove-prop", ...prop })).toEqual({ kind: "place-prop", ...prop });
  });
});
