import type { Ruleset } from "../rules/core/ruleset";
import { HORIZON } from "../rules/horizon/engine";
import { JUNK } from "../rules/junk/engine";

export const RULESET_IDS = ["junk", "horizon"] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

export const RULESETS: Record<RulesetId, Ruleset> = { junk: JUNK, horizon: HORIZON };

/** The subtypes and packs that belong to one ruleset alone. Cover actors serve both. */
export const BELONGS_TO: Record<RulesetId, Record<"Actor" | "Item" | "packs", string[]>> = {
  junk: {
    Actor: ["character", "vehicle"],
    Item: ["class", "weapon", "ammunition", "ability", "power", "gear"],
    packs: ["classes", "weapons", "gear", "abilities", "powers", "cover", "vehicles", "tables"],
  },
  horizon: {
    Actor: ["explorer", "npc"],
    Item: ["arms", "armor", "equipment", "talent", "mystic", "injury"],
    packs: ["horizon-weapons", "horizon-gear", "horizon-cover", "injuries", "npcs", "horizon-tables"],
  },
};

export const rulesetOf = (actor: { type: string } | null | undefined): RulesetId =>
  actor && BELONGS_TO.horizon.Actor.includes(actor.type) ? "horizon" : "junk";

export const isRuling = (action: string): boolean => RULESET_IDS.some((id) => RULESETS[id].isRuling(action));
