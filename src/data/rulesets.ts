import type { Ruleset } from "../rules/core/ruleset";

export const RULESET_IDS = ["junk", "horizon"] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

// The actions and their resolvers are most of the system's code, and no client needs them in order to start.
const ENGINES: Record<RulesetId, () => Promise<Ruleset>> = {
  junk: async () => (await import("../rules/junk/ruleset")).JUNK,
  horizon: async () => (await import("../rules/horizon/ruleset")).HORIZON,
};

const loaded: Partial<Record<RulesetId, Ruleset>> = {};

export const loadRuleset = async (id: RulesetId): Promise<Ruleset> => (loaded[id] ??= await ENGINES[id]());

/** The subtypes and packs that belong to one ruleset alone. Cover actors serve both. */
export const BELONGS_TO: Record<RulesetId, Record<"Actor" | "Item" | "packs", string[]>> = {
  junk: {
    Actor: ["character", "vehicle"],
    Item: ["class", "weapon", "ammunition", "ability", "power", "gear"],
    packs: ["classes", "weapons", "gear", "abilities", "powers", "cover", "vehicles", "tables"],
  },
  horizon: {
    Actor: ["explorer", "npc", "ship", "transport"],
    Item: ["arms", "armor", "equipment", "talent", "mystic", "injury", "shipWeapon", "module", "workshop"],
    packs: [
      "horizon-weapons",
      "horizon-gear",
      "horizon-cover",
      "injuries",
      "npcs",
      "ships",
      "ship-gear",
      "horizon-vehicles",
      "workshops",
      "horizon-tables",
    ],
  },
};

export const rulesetOf = (actor: { type: string } | null | undefined): RulesetId =>
  actor && BELONGS_TO.horizon.Actor.includes(actor.type) ? "horizon" : "junk";

/** What is done to a target by fiat. It is the target who decides the ruleset, so these are known before one loads. */
export const RULING_IDS = [
  "damage",
  "heal",
  "afflict",
  "cure",
  "set-cover",
  "cover-except",
  "name-wound",
  "stress",
  "injure",
  "surprise",
  "darkness",
  "ship-critical",
  "ship-wear",
  "mishap",
];

export const isRuling = (action: string): boolean => RULING_IDS.includes(action);
