// The engine by itself. The host only supplies the setup, and is closed before any battle is played.
import { beforeAll, describe, expect, test } from "vitest";
import { openPrompts } from "../../../src/engine/cards/card";
import { phaseOf } from "../../../src/engine/cards/phase";
import { Battle } from "../../../src/engine/memory/battle";
import { seededDice } from "../../../src/engine/memory/dice";
import { Refused } from "../../../src/rules/core/ruleset";

import { Random, range } from "../properties/random.js";
import { Table } from "../properties/table.js";
import { randomMove } from "./moves.js";
import { readBattle, RULESETS } from "./setup.js";

const CAST = [
  { name: "Guard", role: "guardsman", items: [{ id: "lasgun", ready: true }], at: [5, 5] },
  { name: "Winx", role: "winx", items: [{ id: "fairy-wand", ready: true }], at: [8, 5] },
];

function frozen(value) {
  for (const part of value instanceof Map ? value.values() : Object.values(value))
    if (part && typeof part === "object") frozen(part);
  return Object.freeze(value);
}

describe("a battle in memory", () => {
  let setup, guard, winx;

  beforeAll(async () => {
    const table = new Table();
    await table.open(14);
    [guard, winx] = await table.setUp({ map: "squares", cast: CAST, combat: true });
    // Frozen, so that any write to it throws.
    setup = frozen(await readBattle(table.client, table.scene));
    await table.world.close();
  }, 60_000);

  const begin = (dice = seededDice(1)) => new Battle(setup, RULESETS, dice);
  const entity = (battle, ref) => battle.worldOf("junk").entities.get(ref);
  const shoot = (battle) => battle.act(guard, "attack", { with: ["lasgun"], target: winx });
  const hits = ({ purpose, count }) => Array(count).fill(purpose === "damage" ? 5 : 1);

  async function fight(seed) {
    const [battle, random] = [begin(seededDice(seed)), new Random(1)];
    while (battle.turn.round <= 6) {
      const move = randomMove(random, battle, battle.turn.current, { weightOf: (id) => (id === "attack" ? 50 : 1) });
      if (move) await battle.command(await battle.act(move.by, move.action, move.options), { do: "apply" });
      const turn = await battle.nextTurn();
      if (turn && openPrompts(turn.card).length) await battle.command(turn, { do: "apply" });
    }
    await battle.end();
    return { cards: battle.cards, world: battle.worldOf("junk") };
  }

  test("one seed gives one battle, and another seed another", async () => {
    const first = await fight(7);
    expect(await fight(7)).toEqual(first);
    expect(await fight(8)).not.toEqual(first);
  });

  test("takes up the combat where the scene had got to", async () => {
    const battle = begin();
    expect(battle.turn).toMatchObject({ round: 1, current: guard, order: [guard, winx] });
    await battle.nextTurn();
    await battle.nextTurn();
    expect(battle.turn).toMatchObject({ round: 2, current: guard });
  });

  test("a card pays its costs at once, wounds on Apply, and gives all back on Undo", async () => {
    const battle = begin(hits);
    const before = battle.worldOf("junk");
    const shot = await shoot(battle);
    const state = () => [
      phaseOf(shot.card),
      entity(battle, guard).items.find(({ type }) => type === "weapon").state.loaded,
      entity(battle, winx).state.wounds,
    ];
    expect(state()).toEqual(["pending", 14, 0]);
    expect(await battle.command(shot, { do: "apply" })).toBe(true);
    expect(await battle.command(shot, { do: "apply" })).toBe(false);
    expect(state()).toEqual(["applied", 14, 5]);
    await battle.command(shot, { do: "undo" });
    expect(state()).toEqual(["undone", 15, 0]);
    expect(battle.worldOf("junk")).toEqual(before);
  });

  test("a preview or a refusal changes nothing, and nor does a change to a world that was handed out", async () => {
    const battle = begin();
    const before = battle.worldOf("junk");
    expect(battle.preview(guard, "attack", { with: ["lasgun"], target: winx }).tests[0].odds).toBeGreaterThan(0);
    await expect(battle.act(guard, "escape")).rejects.toBeInstanceOf(Refused);
    await expect(battle.act("nobody", "aim")).rejects.toBeInstanceOf(Refused);
    entity(battle, winx).state.wounds = 99;
    expect([battle.worldOf("junk"), battle.cards]).toEqual([before, []]);
  });

  test("has no turns after its end, and no clock that runs back", async () => {
    const battle = begin();
    await battle.end();
    expect(battle.turn).toBeNull();
    await expect(battle.nextTurn()).rejects.toMatchObject({ reason: { key: "Refusal.noCombat" } });
    await expect(battle.wait(-60)).rejects.toThrow(RangeError);
  });
});

test("seeded dice are fair, also in the first roll of neighbouring seeds", () => {
  const firsts = range(6000).map((seed) => seededDice(seed)({ count: 1, faces: 6 })[0]);
  for (const rolls of [firsts, seededDice(1)({ count: 6000, faces: 6 })])
    for (const face of range(6, 1))
      expect(Math.abs(rolls.filter((each) => each === face).length - 1000)).toBeLessThan(120);
});
