import { describe, expect, it } from "vitest";
import { MANEUVER_IDS } from "../../../src/rules/junk/attack/maneuvers";
import { ALL, inFull, VERSIONS } from "../../tiers.js";
import { COMMON_ACTIONS, Player, randomDice, talentsOf } from "./moves.js";
import { forRandomGames } from "./random.js";
import { randomScenario } from "./squads.js";
import { useTable } from "./table.js";
import { TableInMemory } from "./table-in-memory.js";

const ON_HOST = 10;
const IN_MEMORY = inFull(100, { quick: 10 });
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
  const counts = table
    .entities()
    .flatMap(({ ref, items }) =>
      items.flatMap(({ id, state }) =>
        ["loaded", "quantity"]
          .filter((field) => field in state)
          .map((field) => [[ref, id, field].join(), state[field]]),
      ),
    );
  return new Map(counts);
}

const entityAt = (table, ref) => table.entities().find((entity) => entity.ref === ref);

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
  const { items } = entityAt(table, entityAt(table, by).state.aboard || by);
  const guns = items.filter(({ id, capacity }) => capacity && options.with.includes(id));
  for (const { loaded } of guns.map(({ state }) => state))
    expect(loaded).toBeGreaterThanOrEqual(options.maneuver === "burst" ? 3 : 1);
}

async function playMove(random, player, readers, move) {
  const { table } = player;
  const dice = randomDice(random);
  const before = ammunitionOf(table);
  if (move.options.maneuver) expectLoaded(table, move);
  const message = await player.post(move, dice);
  const lucky = move.by && entityAt(table, move.by).effects.some(({ key }) => key === "luck");
  if (lucky && move.id !== "luck" && message.system.tape.length) {
    table.story.push("  rerolls");
    if (await table.reroll(message, 0, dice)) player.count("reroll");
  }
  await readCard(table, readers, message);
  await player.settleCard(random, message, dice);
  expectAffordable(before, message.system);
}

async function playTurn(random, player, readers) {
  const by = player.next(random);
  const ruling = random.chance(0.15) && (await player.chooseRuling(random, by));
  if (ruling) await playMove(random, player, readers, ruling);
  const spent = () => entityAt(player.table, by).marks.findLast(({ name }) => name === "halves");
  for (let half = 0; half < HALVES; half++) {
    const move = await player.choose(random, by);
    if (move) await playMove(random, player, readers, move);
    // Only saves asking about every action when none is left.
    if (!move || spent()?.count >= HALVES) break;
  }
  await player.endTurn(random);
}

function expectNothingLeft(entities) {
  const left = entities.flatMap(({ name, marks, effects }) => [
    ...marks.map((tally) => `${name} has the tally ${tally.name}`),
    ...effects.filter(({ until }) => !["removed", "treated"].includes(until)).map(({ key }) => `${name} has ${key}`),
  ]);
  expect(left).toEqual([]);
}

async function fight(random, player, readers = []) {
  const { table } = player;
  const scenario = randomScenario(random, table.packs, { rarity: player.rarity });
  for (const { role } of scenario.cast) player.count(role);
  player.count(`map: ${scenario.map}`);
  await player.begin(random, scenario);
  for (let turn = 0; turn < TURNS; turn++) await playTurn(random, player, readers);
  if (readers.length) await readSheets(random, table, readers);
  table.story.push("The battle ends");
  expect(await table.act({ action: "end-battle" }, randomDice(random))).not.toBeNull();
}

async function playOnHost(random, player, readers) {
  const { table } = player;
  await fight(random, player, readers);
  await table.settle();
  expect(table.game.combats.size).toBe(0);
  expectNothingLeft([...new Set([...table.actors, ...table.game.actors])].map((actor) => actor.toEntity()));
  for (const message of table.game.messages) await readCard(table, readers, message);
}

/** The first are read too, in both languages, since there the player leans hardest to what it has not yet played. */
async function playAllOnHost(table) {
  const player = new Player(table);
  let fought = 0;
  const russian = await table.world.connect("gm2", { lang: "ru" });
  await forRandomGames(table, ON_HOST, async (random) => {
    if (fought === RENDERED) await russian.disconnect();
    await playOnHost(random, player, fought++ < RENDERED ? [table.client, russian] : []);
    expect([...russian.errors]).toEqual([]);
  });
}

/** Each host mode has a file of its own, so that they can run side by side. */
export function describeBattles(version) {
  describe.runIf(VERSIONS.includes(version))(`random legal battles on v${version}`, { timeout: TIMEOUT_MS }, () => {
    const table = useTable(version);
    it(`${ON_HOST} of them end cleanly`, () => playAllOnHost(table));
  });
}

export function describeBattlesInMemory() {
  describe("random legal battles in memory", { timeout: TIMEOUT_MS }, () => {
    const host = useTable(14);

    it(`${IN_MEMORY} of them end cleanly${ALL ? ", and use every class, ability and power" : ""}`, async () => {
      const player = new Player(new TableInMemory(host));
      const classes = host.packs.classes.map(({ identifier }) => identifier);
      const maps = ["squares", "gridless", "none"].map((map) => `map: ${map}`);
      const wanted = [...classes, ...talentsOf(host.packs), ...COMMON_ACTIONS, ...MANEUVER_IDS, ...maps, "reroll"];
      const missed = () => (ALL ? player.missed(wanted) : []);

      let fought = 0;
      const battle = async (random) => {
        await fight(random, player);
        expectNothingLeft(player.table.entities());
        fought++;
      };
      // Any change to the system deals other battles, so more are fought if something rare has not come up.
      await forRandomGames(host, 4 * IN_MEMORY, battle, () => fought >= IN_MEMORY && !missed().length);
      expect(missed()).toEqual([]);
    });
  });
}
