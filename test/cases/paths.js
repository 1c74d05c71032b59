// What an `expect` can name: the shape of each value, and where to read it.
import { SYSTEM_ID } from "../../tools/lib/project.js";
import { CaseFailure, show } from "./failure.js";
import { phrasesIn, whispersOf } from "./phrases.js";
import * as is from "./shapes.js";

const TOLERANCE = 0.001;

const equal = (expected, actual) => show(expected) === show(actual);
const near = (expected, actual) =>
  typeof actual === "number" && Math.abs(expected - actual) <= TOLERANCE + Number.EPSILON;
const path = (shape, read, matches = equal) => ({ shape, read, matches });
const texts = is.oneOrListOf(is.text);
const hasAll = (ids, actual) => [ids].flat().every((id) => actual.includes(id));
const hasNone = (ids, actual) => ![ids].flat().some((id) => actual.includes(id));
const all = (read) => path(is.listOf(is.text), read, hasAll);
const none = (read) => path(is.listOf(is.text), read, hasNone);

/** Read from `{ stage, expected, preview, message, earlier }`, where `earlier` holds the messages from before the step. */
export const ROLL_PATHS = {
  modifier: path(is.integer, (roll) => firstTest(roll).modifier),
  modifiers: path(is.listOf(is.integer), ({ message }) => message?.system.tests.map(({ modifier }) => modifier)),
  success: path(is.flag, (roll) => firstTest(roll).success),
  margin: path(is.integer, (roll) => firstTest(roll).margin),
  "failed-by": path(is.integer, (roll) => firstTest(roll).failedBy),
  phenomenon: path(is.flag, (roll) => firstTest(roll).phenomenon),
  odds: path(is.number, ({ preview }) => preview.tests[0]?.odds, near),
  "odds-with-prayer": path(is.number, ({ preview }) => preview.tests[0]?.oddsWithPrayer, near),
  "mean-damage": path(is.number, ({ preview }) => preview.expectedDamage, near),
  offers: path(is.listOf(is.text), protectorsOffered),
  reactions: path(
    is.mappingBy(() => is.text),
    reactionsOffered,
  ),
  says: path(texts, (roll) => phrasesIn([roll.message], roll), hasAll),
  whispers: path(texts, (roll) => phrasesIn(whispersOf(roll), roll), hasAll),
  "never-says": path(texts, (roll) => phrasesIn([roll.message, ...whispersOf(roll)], roll), hasNone),
  pool: path(is.integer, (roll) => firstTest(roll).pool),
  sixes: path(is.integer, (roll) => firstTest(roll).sixes),
};

/** Read from `{ stage, name, actor, expected }`. */
const CREATURE_PATHS = {
  wounds: path(is.integer, ({ actor }) => actor.system.wounds),
  hits: path(is.integer, ({ actor }) => actor.system.hits),
  combat: path(is.integer, ({ actor }) => actor.system.current?.combat),
  endurance: path(is.integer, ({ actor }) => actor.system.current?.endurance),
  presence: path(is.integer, ({ actor }) => actor.system.current?.presence),
  altitude: path(is.integer, ({ actor }) => actor.system.altitude),
  cover: path(is.integer, ({ actor }) => actor.system.coverPoints),
  at: path(is.square, ({ stage, name }) => stage.squareOf(name)),
  slots: path(is.integer, ({ actor }) => actor.system.slots?.max),
  "slots-used": path(is.integer, ({ actor }) => actor.system.slots?.used),
  jammed: path(is.flag, ({ actor }) => actor.system.jammed),
  aboard: path(is.text, vehicleOf),
  has: all(statuses),
  lacks: none(statuses),
  effects: all(effectKeys),
  "no-effects": none(effectKeys),
  "effect-counts": path(
    is.mappingBy(() => is.count),
    effectCounts,
  ),
  "effect-names": all(({ actor }) => actor.effects.map(({ name }) => name)),
  health: path(is.integer, ({ actor }) => actor.system.health?.value),
  mind: path(is.integer, ({ actor }) => actor.system.mind?.value),
  "max-mind": path(is.integer, ({ actor }) => actor.system.mind?.max),
  injuries: path(is.listOf(is.count), ({ actor }) => actor.system.injuries),
  ap: path(is.integer, ({ stage, actor }) => stage.api.actionPoints(actor)),
  initiative: path(is.number, ({ stage, name }) => stage.combatant(name).initiative),
  ...Object.fromEntries(
    ["hull", "energy", "signature", "armor", "maneuverability", "money"].map((field) => [
      field,
      path(is.integer, ({ actor }) => actor.system[field]),
    ]),
  ),
  driving: path(is.flag, ({ actor }) => actor.system.driving),
  running: path(is.flag, ({ actor }) => actor.system.running),
};

/** Read from the same and `{ identifier }`. */
const ITEM_PATHS = {
  ammo: path(is.integer, (subject) => ownedItem(subject).system.loaded),
  jammed: path(is.flag, (subject) => ownedItem(subject).system.jammed),
  quantity: path(is.integer, (subject) => ownedItem(subject).system.quantity),
  parts: path(is.integer, (subject) => ownedItem(subject).system.parts),
  broken: path(is.flag, (subject) => ownedItem(subject).system.broken),
  carry: path(is.text, carry),
  at: path(is.square, whereItLies),
  loaded: path(is.flag, (subject) => ownedItem(subject).system.loaded),
};

const DARKNESS = path(is.count, ({ stage }) => stage.api.darkness());
const PLACED = path(is.listOf(is.count), ({ stage }) => stage.placed.map(({ actor }) => actor.system.coverPoints));

/** What `darkness`, `placed`, `<name>.<field>` or `<name>.<item>.<field>` means, or undefined if it means nothing. */
export function statePath(key, names) {
  if (key === "darkness") return DARKNESS;
  if (key === "placed") return PLACED;
  const [name, ...rest] = key.split(".");
  const field = rest.pop();
  const table = [CREATURE_PATHS, ITEM_PATHS][rest.length];
  if (!names.includes(name) || !table || !Object.hasOwn(table, field)) return undefined;
  return { ...table[field], name, identifier: rest[0] };
}

/** Throws a CaseFailure that lists every expectation that is not met. */
export async function checkExpectations(expectations, stage, roll) {
  const problems = [];
  for (const [key, expected] of Object.entries(expectations)) {
    const state = statePath(key, stage.names);
    const { read, matches } = state ?? ROLL_PATHS[key];
    const subject = state ? { ...state, actor: state.name && stage.actor(state.name) } : roll;
    const actual = await read({ ...subject, stage, expected });
    if (!matches(expected, actual)) problems.push(`${key}: expected ${show(expected)}, got ${show(actual)}`);
  }
  if (problems.length > 0) throw new CaseFailure(problems.join("\n"));
}

function firstTest({ message }) {
  const test = message?.system.tests[0];
  if (!test) throw new CaseFailure("expected a roll, but the step made none");
  return test;
}

function protectorsOffered({ stage, message }) {
  const offered = message?.system.prompts.filter(({ kind }) => kind === "protect").map(({ who }) => who) ?? [];
  return stage.names.filter((name) => offered.includes(stage.actor(name).uuid));
}

function reactionsOffered({ stage, message }) {
  const offers = message?.system.lines.flatMap(({ offer }) => offer ?? []) ?? [];
  const offeredTo = (name) =>
    offers.filter(({ ref }) => ref === stage.actor(name).uuid).map(({ options }) => options.maneuver);
  return Object.fromEntries(stage.names.map((name) => [name, offeredTo(name).join(" ")]).filter(([, kinds]) => kinds));
}

function statuses({ stage, actor, expected }) {
  const unknown = expected.find((id) => !stage.window.CONFIG.statusEffects.find((status) => status.id === id));
  if (unknown) throw new CaseFailure(`unknown condition "${unknown}"`);
  return [...actor.statuses];
}

function effectKeys({ actor }) {
  return actor.effects.map((effect) => effect.flags[SYSTEM_ID]?.key).filter(Boolean);
}

function effectCounts(subject) {
  const keys = effectKeys(subject);
  const count = (wanted) => keys.filter((key) => key === wanted).length;
  return Object.fromEntries(Object.keys(subject.expected).map((key) => [key, count(key)]));
}

function vehicleOf({ stage, actor }) {
  const { aboard } = actor.system;
  return aboard === "" ? "none" : stage.names.find((name) => stage.actor(name).uuid === aboard);
}

function whereItLies(subject) {
  const { groundAt } = ownedItem(subject).system;
  return groundAt ? subject.stage.inCase(groundAt.split(",").map(Number)) : undefined;
}

export function findItem(actor, identifier) {
  return actor.items.find((item) => item.system.identifier === identifier);
}

function ownedItem({ name, actor, identifier }) {
  const item = findItem(actor, identifier);
  if (!item) throw new CaseFailure(`${name} has no item "${identifier}"`);
  return item;
}

async function carry({ stage, actor, identifier }) {
  const item = findItem(actor, identifier);
  if (item) return item.system.carry;
  // Or a misspelt id would pass as "none".
  await stage.find(identifier, "Item");
  return "none";
}
