// The definitions of tallies, effects, prompts and reckonings, and the shapes in which they are stored.
import { describe, expect, test } from "vitest";
import { defineEffect, endedBefore, lastRoundOf, throughRound } from "../../../src/rules/core/effects.ts";
import { definePrompt, routePrompts } from "../../../src/rules/core/prompts.ts";
import { defineReckoning, routeReckonings } from "../../../src/rules/core/reckonings.ts";
import { clearPointers, pointersOf } from "../../../src/rules/core/references.ts";
import { Refused } from "../../../src/rules/core/ruleset.ts";
import { Run } from "../../../src/rules/core/run.ts";
import { addTally, clearTallies, defineTally, tally } from "../../../src/rules/core/tallies.ts";
import { HORIZON_POINTERS } from "../../../src/rules/horizon/pointers.ts";
import { defineRollEffect, effectOfRoll } from "../../../src/rules/horizon/rolls/roll-effects.ts";
import { HORIZON } from "../../../src/rules/horizon/ruleset.ts";
import { JUNK_POINTERS } from "../../../src/rules/junk/pointers.ts";
import { JUNK } from "../../../src/rules/junk/ruleset.ts";

function begin(fields = {}) {
  const actor = { ref: "a", name: "Ann", state: {}, items: [], effects: [], marks: [], ...fields };
  const world = {
    entities: new Map([["a", actor]]),
    turn: { combat: "c", round: 2, current: "a", order: ["a", "b"] },
  };
  let ids = 0;
  return { actor, world, run: new Run(world, { newId: () => `id${++ids}`, roll: async () => [4] }) };
}

describe("a tally", () => {
  const HITS = defineTally("hit", "turn");

  test("is stored with its name, what it is about, and the stamp of its span", () => {
    const { actor, world, run } = begin();
    const keys = [HITS.key(world, "b"), defineTally("points", "round").key(world), defineTally("x", "battle").key()];
    run.change(...keys.map((key) => addTally(actor, key)));
    expect(actor.marks).toEqual([
      { name: "hit", about: "b", when: "c/2/a", count: 1 },
      { name: "points", about: "", when: "c/2", count: 1 },
      { name: "x", about: "", when: "", count: 1 },
    ]);
  });

  test("starts from 0 in the next turn, and can still be read by its stamp", () => {
    const { actor, world, run } = begin();
    run.change(addTally(actor, HITS.key(world, "b"), 2), addTally(actor, HITS.key(world, "d")));
    world.turn.current = "b";
    expect(tally(actor, HITS.key(world, "b"))).toBe(0);
    expect(HITS.allOn(actor, "c/2/a").map(({ about, count }) => about + count)).toEqual(["b2", "d1"]);
    run.change(...clearTallies(actor, HITS.allOn(actor, "c/2/a")));
    expect(actor.marks).toEqual([]);
  });

  test("knows the changes that are made to it", () => {
    const { actor, world } = begin();
    const changes = [HITS, defineTally("other", "turn")].map((each) => addTally(actor, each.key(world)));
    expect([...changes, { kind: "count", name: "hit" }].map(HITS.isChangedBy)).toEqual([true, false, false]);
  });
});

describe("an effect", () => {
  const LOCK = defineEffect("lock");

  test("is stored under its key, and found by it", () => {
    const { actor, run } = begin();
    const other = run.addEffect(actor, { key: "other", label: "" });
    expect(LOCK.isOn(actor)).toBe(false);
    const lock = run.addEffect(actor, LOCK.draft({ label: "Lock", data: { sixes: 2 } }));
    expect(lock).toMatchObject({ key: "lock", label: "Lock", data: { sixes: 2 } });
    expect([LOCK.isOn(actor), LOCK.is(other), LOCK.allOn(actor)]).toEqual([true, false, [lock]]);
  });

  test("keeps the rest of its data when a field is edited", () => {
    const { actor, run } = begin();
    run.addEffect(actor, LOCK.draft({ label: "", data: { sixes: 2, ...throughRound(3) } }));
    run.change(LOCK.edit(actor, actor.effects[0], { sixes: 5 }));
    expect(actor.effects[0].data).toEqual({ sixes: 5, through: 3 });
  });

  test("may last through a round, whatever its kind", () => {
    const [timed, endless] = [{ data: throughRound(3) }, { data: {} }];
    expect([timed, endless].map(lastRoundOf)).toEqual([3, undefined]);
    expect([endedBefore(timed, 3), endedBefore(timed, 4), endedBefore(endless, 99)]).toEqual([false, true, false]);
  });
});

describe("a prompt", () => {
  const [DUCK, PICK] = [definePrompt("duck"), definePrompt("pick")];
  const { answerPrompt, oddsOfPrompt } = routePrompts([
    DUCK.handledBy({ answer: (run) => run.note("ducks"), odds: (_world, { data }) => data.odds }),
    PICK.handledBy({ answer: (run, { data }, picks) => run.note(data[picks[0]]) }),
  ]);

  test("is stored with its kind, and answered by the handler of that kind", async () => {
    const { world, run } = begin();
    DUCK.ask(run, { who: "a", text: "Duck?", data: { odds: 0.3 } });
    PICK.ask(run, { who: "a", text: "", data: ["left", "right"] });
    const [duck, pick] = run.outcome.prompts;
    const defaults = { id: "id1", group: "id1", choices: [], open: true };
    expect(duck).toEqual({ ...defaults, kind: "duck", who: "a", text: "Duck?", data: { odds: 0.3 } });
    expect([duck, pick].map(DUCK.is)).toEqual([true, false]);
    expect([oddsOfPrompt(world, duck), oddsOfPrompt(world, pick)]).toEqual([0.3, null]);
    await answerPrompt(run, pick, [1]);
    await answerPrompt(run, duck, []);
    expect(run.outcome.lines.map(({ text }) => text)).toEqual(["right", "ducks"]);
  });

  test("of an unknown kind is refused, and has no odds", async () => {
    const { world, run } = begin();
    await expect(answerPrompt(run, { kind: "constructor" }, [])).rejects.toThrow(Refused);
    expect(oddsOfPrompt(world, { kind: "constructor" })).toBeNull();
  });
});

describe("a reckoning", () => {
  const [DOUBLE, CHECK] = [defineReckoning("double"), defineReckoning("check")];
  const reckon = routeReckonings([
    DOUBLE.redoneBy((_run, n) => 2 * n),
    CHECK.redoneBy((_run, id, earlier) => DOUBLE.resultOf(earlier, id)),
  ]);

  test("is stored with its kind, data and dice, and tags its lines", async () => {
    const { run } = begin();
    await DOUBLE.record(run, 3, async () => run.note(String((await run.rollOne("cover", 10)).result)));
    CHECK.require(run, "id1");
    expect(run.outcome.reckonings).toEqual([
      { id: "id1", kind: "double", data: 3, dice: [{ purpose: "cover", faces: 10, results: [4] }] },
      { id: "id2", kind: "check", data: "id1", dice: [] },
    ]);
    expect(run.outcome.lines).toEqual([{ text: "4", tone: "", reckoning: "id1" }]);
  });

  test("is done again by the handler of its kind, which sees the earlier results", () => {
    const { run } = begin();
    const earlier = new Map([["id1", reckon(run, { kind: "double", data: 3 }, new Map())]]);
    expect(["id1", "id9"].map((data) => reckon(run, { kind: "check", data }, earlier))).toEqual([6, undefined]);
    expect(() => reckon(run, { kind: "other" }, earlier)).toThrow(Refused);
  });
});

describe("what released cards have stored", () => {
  /** An unknown kind is refused by name. A known one gets to its handler, which may then fail on the empty data. */
  async function isKnown(attempt) {
    try {
      await attempt(begin().run);
      return true;
    } catch (error) {
      return error.reason?.key !== "Refusal.unknown";
    }
  }

  test.each([
    ["Junk", JUNK, "protect resist", "intercept hit heal"],
    [
      "Horizon",
      HORIZON,
      "defend pray extra parry spend disarm injury result ship-critical toll",
      "restore alive unjammed",
    ],
  ])("in %s still has its handlers", async (_name, rules, prompts, reckonings) => {
    for (const kind of [...prompts.split(" "), "other"])
      expect([kind, await isKnown((run) => rules.answerPrompt(run, { kind, data: {} }, []))]).toEqual([
        kind,
        kind !== "other",
      ]);
    for (const kind of [...reckonings.split(" "), "other"])
      expect([kind, await isKnown((run) => rules.reckon(run, { kind, data: {} }, new Map()))]).toEqual([
        kind,
        kind !== "other",
      ]);
  });

  test("still names Horizon's roll effects, each of which is defined once", () => {
    const names =
      `sneak infiltration manipulation command survival first-aid stabilize clear-jam escape repair-item craft
      orders repair-ship overload restart-system steer evade lock break-lock detect maintain plot-jump jump`.split(
        /\s+/,
      );
    expect(names.filter((deed) => !effectOfRoll({ deed }).success)).toEqual([]);
    expect(["maintain", "jump", "endure"].filter((deed) => !effectOfRoll({ deed }).failure)).toEqual([]);
    expect(effectOfRoll({ deed: "contest" })).toEqual({});
    expect(() => defineRollEffect("sneak", {})).toThrow("defined twice");
  });
});

describe("pointers to other actors", () => {
  test("in Junk, an offer to an actor that is gone is withdrawn", () => {
    const gun = { id: "gun", owner: "a", state: { carry: "offered", offeredTo: "gone", markedBy: "b" } };
    const { actor, run } = begin({ state: { aboard: "", tokenHolder: "b" }, items: [gun] });
    expect(pointersOf(JUNK_POINTERS, actor)).toEqual(["b", "gone", "b"]);
    clearPointers(run, JUNK_POINTERS, actor, (ref) => ref === "gone");
    expect(gun.state).toEqual({ carry: "stowed", offeredTo: "", markedBy: "b" });
  });

  test("in Horizon, the driver of a vehicle that is gone is on foot", () => {
    const { actor, run } = begin({ state: { aboard: "gone", driving: true } });
    clearPointers(run, HORIZON_POINTERS, actor, () => true);
    expect([actor.state, run.outcome.lines[0].text.key]).toEqual([{ aboard: "", driving: false }, "Line.onFoot"]);
  });
});
