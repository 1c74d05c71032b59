import { describe, expect, it } from "vitest";
import { sum } from "../../../src/rules/core/odds";
import { ALL, inFull, VERSIONS } from "../../tiers.js";
import { Player } from "./moves.js";
import { forRandomGames, range } from "./random.js";
import { mayCarry, randomScenario } from "./squads.js";
import { useTable } from "./table.js";

const OWN_TESTS = ["check", "cast", "rider"];
const D10 = range(10, 1);

/** Every way that `count` dice can fall. */
const throwsOf = (count, faces) =>
  count ? throwsOf(count - 1, faces).flatMap((rest) => range(faces, 1).map((face) => [face, ...rest])) : [[]];

const mean = (values) => sum(values) / values.length;

/** Plays the move, reads what came of it, and leaves no trace. */
async function tryOut(table, move, dice, read) {
  const message = await table.act(move, dice);
  const result = await read(message);
  await table.undo(message);
  await message.delete();
  return result;
}

/** The share of throws on which the move's `index`th test succeeds. The tests before it all do, on a 1. */
async function enumerateOdds(table, move, index, diceCount) {
  const successes = [];
  for (const faces of throwsOf(diceCount, 10)) {
    let seen = 0;
    const dice = (purpose, count) => (OWN_TESTS.includes(purpose) && seen++ === index ? faces : Array(count).fill(1));
    successes.push(await tryOut(table, move, dice, ({ system }) => Number(system.tests[index].success)));
  }
  return mean(successes);
}

/** Conditions on the actor and on others, and whatever a few moves leave behind: aims, auras, curses. */
async function stir(random, player, by) {
  for (let left = random.int(1, 5); left > 0; left--) {
    const who = random.chance(0.4) ? by : player.next(random);
    const move = random.chance(0.6)
      ? await player.chooseRuling(random, who, ["afflict"])
      : await player.choose(random, who, { only: (id) => id !== "attack" });
    if (move) await player.play(random, move);
  }
}

/** Suppressive fire draws its victim before the check, so no one figure can hold for a cone with several in it. */
async function hasOneVictim(table, move) {
  const first = ({ system }) => system.tape[0]?.purpose;
  return move.id !== "suppressive-fire" || (await tryOut(table, move, undefined, first)) === "check";
}

async function checkOdds(random, player, by, only) {
  const { table } = player;
  const extra = { bonus: random.maybe(0.6, random.int(-4, 4)) };
  const found = await player.choose(random, by, { only, extra, wanted: ({ tests }) => tests.length > 0 });
  if (!found || !(await hasOneVictim(table, found))) return;
  const offered = found.preview.tests.flatMap(({ modifiers }) => modifiers.map(({ id }) => id));
  const move = { ...found, options: { ...found.options, off: random.some([...offered], 0.15) } };
  table.tell(move);
  const { items, system } = table.actor(by);
  const isPower = items.some((item) => item.type === "power" && item.system.identifier === move.id);
  for (const [index, { odds }] of (await table.preview(move)).tests.entries()) {
    expect(odds, `test ${index + 1}`).toBeCloseTo(await enumerateOdds(table, move, index, isPower ? system.psy : 1), 9);
    player.count(isPower ? `psy ${system.psy}` : move.id);
    if (move.options.maneuver) player.count(move.options.maneuver);
    if (move.options.riders?.length) player.count("rider");
  }
}

/** The faces of one die, in groups that `outcomeOf` can't tell apart. */
async function groupFaces(outcomeOf) {
  const groups = new Map();
  for (const face of D10) {
    const outcome = await outcomeOf(face);
    groups.set(outcome, [...(groups.get(outcome) ?? []), face]);
  }
  return [...groups.values()];
}

/**
 * The mean wounds over every check, cover die and throw of damage. All at once would be 10,000 plays, so the faces
 * of the check, and then of the cover die, that give the same wounds at full damage are played as one.
 */
async function enumerateDamage(table, move, { damage, traits }) {
  const victim = table.actor(move.options.target);
  const start = victim.system.wounds;
  const woundsOn = (check, cover, thrown) => {
    const left = { check: [check], cover: [cover], damage: [...thrown] };
    const dice = (purpose, count) => left[purpose]?.splice(0, count) ?? Array(count).fill(1);
    return tryOut(table, move, dice, async (message) => {
      await table.apply(message, dice);
      return victim.system.wounds - start;
    });
  };
  const throws = throwsOf(traits.includes("tearing") ? 2 : 1, Number(/^1d(\d+)/.exec(damage)[1]));
  const full = throws.at(-1);
  const covers = await groupFaces((cover) => woundsOn(1, cover, full));
  let expected = 0;
  for (const checks of await groupFaces((check) => woundsOn(check, 10, full))) {
    for (const faces of covers) {
      const wounds = [];
      const harmless = (await woundsOn(checks[0], faces[0], full)) === 0;
      for (const thrown of harmless ? [full] : throws) wounds.push(await woundsOn(checks[0], faces[0], thrown));
      expected += (checks.length / 10) * (faces.length / 10) * mean(wounds);
    }
  }
  return expected;
}

/** One attacker and one victim, who has personal cover, or on the map, or none. */
function randomDuel(random, { classes, weapons, cover: covers }, { tearing, cover }) {
  const isSingle = ({ kind }) => kind === "ranged" || (kind === "melee" && cover === "none");
  const weapon = random.pick(weapons.filter((each) => isSingle(each) && each.traits.includes("tearing") === tearing));
  const natural = weapon.traits.includes("natural");
  const role = random.pick(
    classes.filter((c) => (natural ? c.grants.includes(weapon.identifier) : mayCarry(c, weapon))),
  );
  const foe = random.pick(classes.filter(({ side }) => side !== role.side));
  const special = weapon.kind === "melee" ? ["charge"] : cover === "map" ? [] : ["point-blank"];
  const maneuver = random.pick(["standard", ...special]);
  const x = maneuver === "charge" || cover === "map" ? 24 : weapon.kind === "melee" ? 21 : 22;
  const items = natural ? [] : [{ id: weapon.identifier, ready: true }];
  const cast = [
    { name: "Attacker", role: role.identifier, items, at: [20, 20], linked: random.chance(0.5) },
    { name: "Victim", role: foe.identifier, at: [x, 20], linked: random.chance(0.5) },
  ];
  if (cover === "map") {
    const { identifier, rating } = random.pick(covers.filter(({ rampart }) => !rampart));
    // Worn cover absorbs no more than it has left.
    const system = { wear: random.pick([0, 5 * rating - 1]) };
    cast.push({ name: "Cover", thing: identifier, at: [x - 1, 20], linked: false, system });
  }
  return { weapon, maneuver, cast };
}

describe.each(VERSIONS)("what the preview shows on v%i", (version) => {
  const table = useTable(version);

  it("gives each check the odds found by playing every face", async () => {
    const player = new Player(table);
    let games = 0;
    await forRandomGames(table, inFull(18, { quick: 5 }), async (random) => {
      const { classes } = table.packs;
      const scenario = randomScenario(random, table.packs, { lead: classes[games++ % classes.length], size: 2 });
      const [by] = await player.begin(random, { ...scenario, combat: false });
      await stir(random, player, by);
      if (scenario.combat) await table.startCombat();
      await checkOdds(random, player, by, (id) => id === "attack");
      await checkOdds(random, player, by, (id) => id !== "attack");
    });
    expect(player.missed(inFull(["attack", "standard", "rider"], { quick: ["attack"] }))).toEqual([]);
  });

  it.each([
    { psy: 1, runs: inFull(10, { quick: 3 }) },
    { psy: 2, runs: inFull(3, { quick: 1 }) },
  ])("gives a cast at psy rating $psy the odds found by playing every throw", async ({ psy, runs }) => {
    const player = new Player(table);
    await forRandomGames(table, runs, async (random) => {
      const { classes, powers } = table.packs;
      const lead = random.pick(classes.filter((role) => role.psy));
      const scenario = randomScenario(random, table.packs, { lead, size: 2 });
      scenario.cast[0].system = { psy };
      const [by] = await player.begin(random, { ...scenario, combat: false });
      await stir(random, player, by);
      await checkOdds(random, player, by, (id) => powers.some(({ identifier }) => identifier === id));
    });
    expect(player.missed([`psy ${psy}`])).toEqual([]);
  });

  it.each([
    { tearing: false, cover: "none", runs: 4 },
    { tearing: false, cover: "personal", runs: 2 },
    { tearing: false, cover: "map", runs: 2 },
    { tearing: true, cover: "none", runs: 1 },
    ...(ALL ? [{ tearing: true, cover: "personal", runs: 1 }] : []),
  ])("gives the mean damage of one hit (tearing: $tearing, cover: $cover)", async ({ runs, ...kind }) => {
    await forRandomGames(table, inFull(runs, { quick: 1 }), async (random) => {
      const { weapon, maneuver, cast } = randomDuel(random, table.packs, kind);
      const [by, target] = await table.setUp({ map: "squares", cast, combat: random.chance(0.5) });
      const cover = { target, cover: "custom", amount: random.int(1, 6), share: 10 * random.int(1, 9) };
      const condition = { target: random.pick([by, target]), condition: random.pick(["weakened", "bleeding"]) };
      // Resisting fire makes a bleeding target bleed, and expected damage leaves fire out.
      if (condition.target === target && weapon.traits.includes("fire")) condition.condition = "weakened";
      // A called shot ignores partial cover, and each of its multipliers is another hundred plays with tearing.
      const called = !kind.tearing && maneuver !== "charge" && random.chance(0.4);
      const riders = [...(called ? ["called-shot"] : []), ...random.some(["trip"], 0.3)];
      const options = { target, with: [weapon.identifier], maneuver, riders, bonus: random.int(-2, 4) };
      const move = { by, action: "attack", options };
      const player = new Player(table);
      if (kind.cover === "personal") await player.play(random, { action: "set-cover", options: cover });
      if (random.chance(0.5)) await player.play(random, { action: "afflict", options: condition });
      table.tell(move);

      const { refusals, expectedDamage } = await table.preview(move);
      expect([...refusals]).toEqual([]);
      expect(expectedDamage).toBeCloseTo(await enumerateDamage(table, move, weapon), 9);
    });
  });
});
