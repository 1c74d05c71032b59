// What the data of each type of yze-coriolis looks like, for a document that doesn't name its system.
import { isRecord } from "../../../foundry/system";
import { ATTRIBUTES, SKILL_IDS } from "../../../rules/horizon/state";
import type { EntryType } from "../../../rulesets/descriptor";
import type { Stored } from "../../upgrade/migration";
import { entryFor, recordOf, trimmed, valueAt } from "./values";

type Test = (system: Stored) => boolean;

interface Shape {
  kind: EntryType;
  /** Every field that any of its versions had. */
  fields: string[];
  /** Finds what only yze-coriolis has. */
  proof: Test;
  /** Finds what another system may have too, so it counts only where no field is foreign. */
  hint: Test;
}

const has =
  (...paths: string[]): Test =>
  (system) =>
    paths.some((path) => valueAt(system, path) !== undefined);

const always: Test = () => true;
const never: Test = () => false;

const SKILLS = SKILL_IDS.map((id) => id.replace("-", ""));
const WEIGHT = /^[ztlnh]$/i;
const TALENT_KINDS = /^(group|icon|humanite|cybernetic|bionicsculpt|mysticalpowers)$/i;

const hasAttributes = has(...ATTRIBUTES.map((id) => `attributes.${id}`));
const hasPoints = has("hitPoints", ...SKILLS.map((id) => `skills.${id}.value`));

export const PERSON_STATS = [
  "attributes",
  "skills",
  "hitPoints",
  "mindPoints",
  "experience",
  "radiation",
  "reputation",
  "movementRate",
];

const PERSON: Shape = {
  kind: "Actor",
  fields: [
    ...PERSON_STATS,
    "notes",
    "bio",
    "relationships",
    "meetings",
    "cabin",
    "birr",
    "keyArt",
    "actionPoints",
    "criticalInjuries",
    "icon",
    "img",
  ],
  proof: has("birr", "mindPoints", "skills.rangedcombat", "skills.datadjinn", "bio.crewPosition"),
  // Mutant: Year Zero has the same four attributes.
  hint: (system) => hasAttributes(system) && hasPoints(system),
};

const item = (fields: string[], proof: Test, hint = never): Shape => ({
  kind: "Item",
  fields: ["description", "itemModifiers", ...fields],
  proof,
  hint,
});

const carried = (fields: string[], proof: string[], hint = never): Shape =>
  item(
    ["weight", "techTier", "cost", "quantity", "restricted", "equipped", "bonus", ...fields],
    has("techTier", ...proof),
    (system) => WEIGHT.test(trimmed(system.weight)) || hint(system),
  );

/** By type, in lower case. */
const SHAPES: Record<string, Shape> = {
  character: PERSON,
  npc: PERSON,
  ship: {
    kind: "Actor",
    fields: [
      "class",
      "shipyard",
      "shipType",
      "hullPoints",
      "manueverability",
      "speed",
      "signature",
      "armor",
      "cost",
      "notes",
      "maxEnergyPoints",
      "energyPoints",
      "keyArt",
    ],
    proof: has("hullPoints", "manueverability", "maxEnergyPoints"),
    hint: has("shipyard", "shipType", "signature.value"),
  },
  weapon: carried(
    [
      "melee",
      "initiative",
      "damage",
      "damageText",
      "crit",
      "range",
      "automatic",
      "explosive",
      "blastPower",
      "blastRadius",
      "reloads",
      "special",
      "comment",
    ],
    ["crit.numericValue", "blastPower", "reloads.value"],
    has("damageText", "blastRadius"),
  ),
  // Coriolis: The Great Dark has `armorRating` too.
  armor: carried(["armorRating", "extraFeatures", "special"], ["extraFeatures"], has("armorRating")),
  gear: carried(["gearType"], []),
  item: carried([], []),
  talent: item(
    ["category", "cost", "groupConcept", "hpBonus", "mpBonus", "group", "attribute", "quantity", "weight"],
    has("groupConcept", "itemModifiers", "hpBonus", "mpBonus"),
    ({ category }) => TALENT_KINDS.test(trimmed(category)),
  ),
  injury: item(
    ["fatal", "timeLimit", "healTime", "bonus", "hpInjury", "mpInjury"],
    has("itemModifiers"),
    has("timeLimit", "healTime"),
  ),
  shipmodule: carried(
    ["category", "enabled", "damage", "damageText", "range", "crit", "special"],
    ["crit.numericValue"],
    always,
  ),
  shipfeature: carried(["effect"], [], always),
  shipproblem: item([], always),
  shipcriticaldamage: item([], always),
  shiplogbook: item(["destination", "segment", "route", "danger", "checkout"], always),
  energypointtoken: item(["active", "holder"], always),
};

/** Null for a type that yze-coriolis never had. */
export const kindOfType = (type: string): EntryType | null => entryFor(SHAPES, type)?.kind ?? null;

const isPlain = (value: unknown): boolean => !isRecord(value);

const isRating = (value: unknown): boolean => !("label" in recordOf(value));

const ratings =
  (ids: readonly string[]) =>
  (value: unknown): boolean =>
    Object.entries(recordOf(value)).every(([id, rating]) => ids.includes(id) && isRating(rating));

/** The fields that other systems have under the same name, with another form. */
const FORMS: Record<string, (value: unknown) => boolean> = {
  attributes: ratings(ATTRIBUTES),
  skills: ratings(SKILLS),
  weight: (value) => isPlain(value) && (!value || WEIGHT.test(trimmed(value))),
  description: isPlain,
  bonus: isPlain,
  damage: isPlain,
  range: isPlain,
};

/**
 * `certain` with a field that only yze-coriolis has, among others that a module may have added. `likely` and `possible`
 * have no foreign field, and the latter has nothing to tell by either.
 */
export function likenessOf(type: string, system: Stored): "certain" | "likely" | "possible" | "foreign" {
  const shape = entryFor(SHAPES, type);
  if (!shape) return "foreign";
  const keys = Object.keys(system);
  const own = keys.filter((key) => shape.fields.includes(key));
  if (shape.proof(system) && 2 * own.length >= keys.length) return "certain";
  if (own.length < keys.length || own.some((key) => entryFor(FORMS, key)?.(system[key]) === false)) return "foreign";
  return shape.hint(system) ? "likely" : "possible";
}
