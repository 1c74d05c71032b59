import { describe, expect, it } from "vitest";
import { MANEUVER_IDS } from "../../../src/rules/junk/attack/maneuvers";
import { ALL, VERSIONS } from "../../tiers.js";
import { COMMON_ACTIONS, Player, randomDice, talentsOf } from "./moves.js";
import { forRandomGames } from "./random.js";
import { randomScenario } from "./squads.js";
import { SYSTEM_ID, useTable } from "./table.js";

const BATTLES = 100;
const QUICK_BATTLES = 10;
const RENDERED = ALL ? 8 : 3;
const TURNS = 10;
const HALVES = 2;
const TIMEOUT_MS = 900_000;

const RAW = /JH\.\w|\{\w+\}|undefined|NaN|\[object/;
const SHOWN_ATTRIBUTES = ["title", "alt", "placeholder", "value", "aria-label", "data-tooltip", "data-tooltip-text"];

function expectReadable(element) {
  const attributes = [element, ...element.querySelectorAll("*")].flatMap((each) =>
    SHOWN_ATTRIBUTES.flatMap((name) => each.getAttribute(name) ?? []),
  );
  expect(element.textContent.trim()).not.toBe("");
  expect([...element.textContent.split("\n"), ...attributes].filter((text) => RAW.test(text))).toEqual([]);
}

async function readCard(table, readers, { id }) {
  if (readers.length) await table.settle();
  for (const reader of readers) {
    const element = await reader.renderMessage(id);
    expectReadable(element);
    element.remove();
  }
}

async function readSheets(random, table, readers) {
  await table.settle();
  const documents = table.actors.flatMap((actor) => [actor, random.pick([...actor.items]) ?? []].flat());
  for (const reader of readers) {
    for (const { uuid } of documents) {
      const { sheet } = await reader.window.fromUuid(uuid);
      await sheet.render({ force: true });
      expectReadable(sheet.element);
      await sheet.close();
    }
  }
}

/** Rounds and spare magazines, by owner, item and field. */
function ammunitionOf(table) {
  const counts = table.actors.flatMap(({ uuid, items }) =>
    items.contents.flatMap(({ id, system }) =>
      ["loaded", "quantity"]
        .filter((field) => field in system)
        .map((field) => [[uuid, id, field].join(), system[field]]),
    ),
  );
  return new Map(counts);
}

/** The schema and the applier both stop at 0, so the sums are done here from what the card asked for. */
function expectAffordable(before, { costs, changes }) {
  const left = new Map(before);
  for (const { kind, ref, item, field, by } of [...costs, ...changes]) {
    const key = [ref, item, field].join();
    if (kind !== "count" || !left.has(key)) continue;
    left.set(key, left.get(key) + by);
    expect(left.get(key), `the ${field} of ${item}`).toBeGreaterThanOrEqual(0);
  }
}

/** A shot from an empty gun would change nothing, and so leave no trace on the card. */
function expectLoaded(table, { by, options }) {
  const { items } = table.actor(table.actor(by).system.aboard || by);
  const guns = options.with.map((id) => items.get(id).system).filter(({ capacity }) => capacity);
  for (const { loaded } of guns) expect(loaded).toBeGreaterThanOrEqual(options.maneuver === "burst" ? 3 : 1);
}

async function playMove(random, player, readers, move) {
  const { table } = player;
  const dice = randomDice(random);
  const before = ammunitionOf(table);
  if (move.options.maneuver) expectLoaded(table, move);
  const message = await player.post(move, dice);
  const lucky = move.by && table.actor(move.by).effects.some(({ flags }) => flags[SYSTEM_ID].key === "luck");
  if (lucky && move.id !== "luck" && message.system.tape.length) {
    table.story.push("  rerolls");
    if (await table.api.reroll(message, 0, { dice })) player.count("reroll");
  }
  await readCard(table, readers, message);
  await player.settleCard(random, message, dice);
  expectAffordable(before, message.system);
}

async function playTurn(random, player, readers) {
  const by = player.next(random);
  const ruling = random.chance(0.15) && (await player.chooseRuling(random, by));
  if (ruling) await playMove(random, player, readers, ruling);
  const spent = () => player.table.actor(by).system.marks.findLast(({ name }) => name === "halves");
  for (let half = 0; half < HALVES; half++) {
    const move = await player.choose(random, by);
    if (move) await playMove(random, player, readers, move);
    // Only saves asking about every action when none is left.
    if (!move || spent()?.count >= HALVES) break;
  }
  await player.endTurn(random);
}

function expectNothingLeft(table) {
  const outlasts = ({ until, derived }) => derived || until === "removed" || until === "treated";
  const left = [...new Set([...table.actors, ...table.game.actors])].flatMap(({ name, system, effects }) => [
    ...system.marks.map((mark) => `${name} has the mark ${mark.name}`),
    ...effects.filter(({ flags }) => !outlasts(flags[SYSTEM_ID])).map((effect) => `${name} has ${effect.name}`),
  ]);
  expect(left).toEqual([]);
}

async function playBattle(random, player, readers = []) {
  const { table } = player;
  const scenario = randomScenario(random, table.packs, { rarity: player.rarity });
  for (const { role } of scenario.cast) player.count(role);
  player.count(`map: ${scenario.map}`);
  await player.begin(random, scenario);
  for (let turn = 0; turn < TURNS; turn++) await playTurn(random, player, readers);
  if (readers.length) await readSheets(random, table, readers);

  table.story.push("The battle ends");
  expect(await table.act({ action: "end-battle" }, randomDice(random))).not.toBeNull();
  await table.settle();
  expect(table.game.combats.size).toBe(0);
  expectNothingLeft(table);
  for (const message of table.game.messages) await readCard(table, readers, message);
}

/** The first are read too, in both languages, since there the player leans hardest to what it has not yet played. */
async function playBattles(player, most, enough) {
  const { table } = player;
  let fought = 0;
  const russian = await table.world.connect("gm2", { lang: "ru" });
  const battle = async (random) => {
    if (fought === RENDERED) await russian.disconnect();
    await playBattle(random, player, fought++ < RENDERED ? [table.client, russian] : []);
    expect([...russian.errors]).toEqual([]);
  };
  await forRandomGames(table, most, battle, () => enough?.(fought));
}

/** Each host mode has a file of its own, so that they can run side by side. */
export function describeBattles(version) {
  describe.runIf(VERSIONS.includes(version))(`random legal battles on v${version}`, { timeout: TIMEOUT_MS }, () => {
    const table = useTable(version);

    it.skipIf(ALL)(`${QUICK_BATTLES} of them end cleanly`, () => playBattles(new Player(table), QUICK_BATTLES));

    it.runIf(ALL)(`${BATTLES} of them end cleanly, and use every class, ability and power`, async () => {
      const player = new Player(table);
      const classes = table.packs.classes.map(({ identifier }) => identifier);
      const talents = talentsOf(table.packs);
      expect([classes.length, talents.length]).toEqual([12, 43]);
      const maps = ["squares", "gridless", "none"].map((map) => `map: ${map}`);
      const missed = () =>
        player.missed([...classes, ...talents, ...COMMON_ACTIONS, ...MANEUVER_IDS, ...maps, "reroll"]);

      // Any change to the system deals other battles, so a few more are fought if something rare has not come up.
      await playBattles(player, 2 * BATTLES, (fought) => fought >= BATTLES && missed().length === 0);
      expect(missed()).toEqual([]);
    });
  });
}
