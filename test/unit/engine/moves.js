import { RULING } from "../../../src/rules/core/actions";
import { range } from "../properties/random.js";
import { RULESETS } from "./setup.js";

// These know no ruleset: they find the actions in its entries, and the options in each plan's fields.

const TRIES = 12;
const MOST_FIELDS = 8;

function answerTo(random, field) {
  const values = field.choices?.map(({ value }) => value).filter(Boolean);
  if (field.kind === "many") return random.some(values, 0.3);
  if (values) return field.name === "with" ? (values.length ? [random.pick(values)] : undefined) : random.pick(values);
  if (field.kind === "toggle") return random.chance(0.3);
  if (field.kind === "number") return field.value ?? random.int(1, 6);
  if (field.kind !== "square") return undefined;
  const reach = Math.max(1, Math.min(3, Math.floor(field.range)));
  const near = (at) => Math.round(at) + random.int(-reach, reach);
  return { x: near(field.origin.x), y: near(field.origin.y) };
}

/** Answers the plan's fields one by one, since each answer may change the rest. Null if the rules refuse the result. */
function optionsFor(random, battle, by, action, options) {
  const asked = new Set(Object.keys(options));
  for (;;) {
    const { fields, obstacles } = battle.preview(by, action, options);
    const field = asked.size < MOST_FIELDS && fields.find(({ name }) => !asked.has(name));
    if (!field) return obstacles.length ? null : options;
    asked.add(field.name);
    const value = answerTo(random, field);
    if (value !== undefined) options[field.name] = value;
  }
}

/** A legal action of that entity, or with `ruling` one that the GM does to it. Null if none was found. */
export function randomMove(random, battle, ref, { ruling = false, weightOf = () => 1 } = {}) {
  const [id, rules] = [...RULESETS].find(([each]) => battle.worldOf(each).entities.has(ref));
  const world = battle.worldOf(id);
  const entries = rules.actionsOf(world, ref).filter(({ offered, group }) => offered && (group === RULING) === ruling);
  const talents = ruling
    ? []
    : world.entities
        .get(ref)
        .items.filter(({ use }) => use?.cost)
        .map(({ identifier }) => identifier);
  for (const action of random.shuffle([...entries.map((entry) => entry.id), ...talents], weightOf).slice(0, TRIES)) {
    const by = ruling ? "" : ref;
    const options = optionsFor(random, battle, by, action, ruling ? { target: ref } : {});
    if (options) return { by, action, options };
  }
  return null;
}

export function randomPicks(random, { choices, spending }) {
  if (choices.length) return random.some(range(choices.length), 0.6);
  if (!spending) return random.chance(0.6) ? [0] : [];
  const chosen = random.pick(spending.counters);
  return spending.counters.map((each) => Number(each === chosen && each.cost + (each.after ?? 0) <= spending.budget));
}
