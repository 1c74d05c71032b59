import { afterEach, expect, test, vi } from "vitest";
import { fight, fightOn } from "../../../src/autopilot/fight";
import { Battle } from "../../../src/engine/memory/battle";
import { seededDice } from "../../../src/engine/memory/dice";
import { centreOf, segmentsCross } from "../../../src/rules/core/geometry";
import { measure, touches, wallBetween } from "../../../src/rules/core/map";
import { actingIn } from "../../../src/rules/core/state";
import { inFull } from "../../tiers.js";
import { PLAYBOOKS, playbooksOf, stockOnce } from "./arena.js";
import { randomBattle } from "./random-battle.js";

const BATTLES = 200;

const withCards = ({ ruleset, setup }, seed) =>
  new Battle(setup, new Map([[ruleset, PLAYBOOKS.get(ruleset).rules]]), seededDice(seed));

afterEach(() => vi.restoreAllMocks());

/** What is wrong with an action that is about to be taken, apart from what the rules refuse. */
function faultsOf(battle, ruleset, by, action, options) {
  const { tactician } = PLAYBOOKS.get(ruleset);
  const world = battle.peek(ruleset, by);
  const [actor, target] = [by, options.target].map((ref) => world.entities.get(ref));
  const side = [...world.entities.values()].filter((each) => each.side === actor.side && !tactician.isOut(each));
  const { shapes } = battle.preview(by, action, options);
  const path = shapes.flatMap(({ stops = [] }) => stops).map(centreOf);
  const blast = action === "attack" && shapes.find(({ kind, radius }) => kind === "burst" && radius > 0);
  const isEnemy = target && target.side !== actor.side;
  const isSeen = () =>
    options.maneuver === "opportunity" || side.some(({ area }) => !wallBetween(world, area, target.area));
  return Object.entries({
    overrides: options.override,
    "walks through a barrier": path.some(
      (to, index) => index && world.map.barriers.some((wall) => segmentsCross([path[index - 1], to], wall)),
    ),
    "attacks the unseen": action === "attack" && isEnemy && !isSeen(),
    "attacks a friend": action === "attack" && target && !isEnemy,
    "attacks the fallen": action === "attack" && isEnemy && tactician.isOut(target),
    "aims a blast at a friend": blast && side.some(({ area }) => measure(world, blast.centre, area) <= blast.radius),
  }).flatMap(([fault, isSo]) => (isSo ? `${by} ${fault}` : []));
}

/** Those whose turn it is, and who have only to strike an enemy beside them. */
function mustAct(battle, ruleset) {
  const { tactician, rules } = PLAYBOOKS.get(ruleset);
  const world = battle.peek(ruleset);
  const all = [...world.entities.values()].filter((each) => tactician.isFighter(each) && !tactician.isOut(each));
  const canStrike = (actor, enemy) =>
    enemy.side !== actor.side &&
    (!world.map || (touches(world, actor.area, enemy.area) && !wallBetween(world, actor.area, enemy.area))) &&
    !rules.planAction(world, actor.ref, "attack", { target: enemy.ref, maneuver: "standard" }).plan.refusals.length;
  return all.filter(
    (actor) => actingIn(world.turn).includes(actor.ref) && all.some((enemy) => canStrike(actor, enemy)),
  );
}

test(`${BATTLES} seeded battles on random maps end with no refusal, error or stuck turn`, async () => {
  const stock = await stockOnce();
  const { act } = Battle.prototype;
  const [faults, taken] = [[], new Set()];
  let [seed, ruleset, idle, decided] = [0, "", [], 0];
  const spy = vi.spyOn(Battle.prototype, "act");
  spy.mockImplementation(function (by, action, options) {
    faults.push(...faultsOf(this, ruleset, by, action, options).map((fault) => `${seed}: ${fault}`));
    taken.add(`${ruleset} ${options.maneuver ?? action}`);
    idle = idle.filter(({ ref }) => ref !== by);
    return act.call(this, by, action, options);
  });
  for (; seed < BATTLES; seed++) {
    const battle = randomBattle(stock, seed);
    [{ ruleset }, idle] = [battle, []];
    const { darkness } = battle.setup.worlds[ruleset];
    const fought = withCards(battle, seed);
    const betweenTurns = () => {
      faults.push(...idle.map(({ ref }) => `${seed}: ${ref} does nothing`));
      if (fought.openCards.length) faults.push(`${seed}: a card is left open`);
      if (fought.peek(ruleset).darkness !== darkness) faults.push(`${seed}: Darkness has changed`);
      idle = mustAct(fought, ruleset);
    };
    const { winner } = await fightOn(fought, battle.setup, playbooksOf(ruleset), { betweenTurns });
    decided += Number(!!winner);
    spy.mockClear();
  }
  expect(faults).toEqual([]);
  // The rest are walled off from each other, or hold their ground, or run.
  expect(decided).toBeGreaterThan(0.85 * BATTLES);
  const junk = "move aim burst charge point-blank multi-attack throw cast dodge peek reload".split(" ");
  const horizon = "move standard quick aimed take-cover stand-up opportunity".split(" ");
  expect([...taken]).toEqual(
    expect.arrayContaining([...junk.map((id) => `junk ${id}`), ...horizon.map((id) => `horizon ${id}`)]),
  );
}, 300_000);

test("a fight with no cards rolls the same dice to the same end as one with them", async () => {
  const stock = await stockOnce();
  for (let seed = 0; seed < inFull(BATTLES, { quick: 30 }); seed++) {
    const { ruleset, setup } = randomBattle(stock, seed);
    const playbooks = playbooksOf(ruleset);
    const rolls = { quick: [], carded: [] };
    const noting =
      (list, dice = seededDice(seed)) =>
      (request) => (list.push(`${request.purpose} ${request.count}`), dice(request));
    const battle = new Battle(setup, new Map([[ruleset, playbooks.get(ruleset).rules]]), noting(rolls.carded));
    const results = [await fight(setup, playbooks, noting(rolls.quick)), await fightOn(battle, setup, playbooks)];
    expect([seed, results[0], rolls.quick]).toEqual([seed, results[1], rolls.carded]);
  }
}, 300_000);

test("one seed gives one fight, and leaves its setup as it was", async () => {
  const { ruleset, setup } = randomBattle(await stockOnce(), 4);
  const before = structuredClone(setup);
  const play = () => fight(setup, playbooksOf(ruleset), seededDice(7));
  expect(await play()).toEqual(await play());
  expect(setup).toEqual(before);
});

test("by sides, whoever can strike when its side's turn ends has acted, with cards or without", async () => {
  const stock = await stockOnce();
  const { act, nextTurn } = Battle.prototype;
  const [idle, acted] = [[], new Set()];
  let [ruleset, shared] = ["", 0];
  vi.spyOn(Battle.prototype, "act").mockImplementation(function (by, ...order) {
    acted.add(by);
    return act.call(this, by, ...order);
  });
  vi.spyOn(Battle.prototype, "nextTurn").mockImplementation(function () {
    idle.push(...mustAct(this, ruleset).flatMap(({ ref }) => (acted.has(ref) ? [] : ref)));
    shared += Number(acted.size > 1);
    acted.clear();
    return nextTurn.call(this);
  });
  for (let seed = 150; seed < 150 + inFull(50, { quick: 10 }); seed++) {
    const battle = randomBattle(stock, seed);
    ({ ruleset } = battle);
    const { combat, worlds } = battle.setup;
    const turns = combat.turns.map((each) => ({ ...each, side: worlds[ruleset].entities.get(each.ref).side }));
    const setup = { ...battle.setup, bySides: true, combat: { ...combat, turns } };
    const carded = await fightOn(withCards({ ruleset, setup }, seed), setup, playbooksOf(ruleset));
    expect(await fight(setup, playbooksOf(ruleset), seededDice(seed))).toEqual(carded);
  }
  expect([idle, shared > 0]).toEqual([[], true]);
});
