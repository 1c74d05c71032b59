import { ACTOR_MODELS, ITEM_MODELS } from "../data/models";
import { BELONGS_TO, RULESET_IDS, type RulesetId } from "../data/rulesets";
import { isPlayed } from "../foundry/settings";

/** Packs that the rules never look anything up in. */
const STARTER_PACKS: Record<RulesetId, string[]> = { junk: ["squads"], horizon: ["crews"] };

/** What the world setting hides: the subtypes or packs of the ruleset that this table doesn't play. */
export const hiddenOf = (what: "Actor" | "Item" | "packs"): string[] =>
  RULESET_IDS.filter((id) => !isPlayed(id)).flatMap((id) => [
    ...BELONGS_TO[id][what],
    ...(what === "packs" ? STARTER_PACKS[id] : []),
  ]);

/** Options for `createDialog`. With nothing to hide they are left alone, so that modules' subtypes still show. */
export function offeringPlayedTypes<Options extends object | undefined>(
  what: "Actor" | "Item",
  options: Options,
): Options {
  const hidden = hiddenOf(what);
  const types = Object.keys(what === "Actor" ? ACTOR_MODELS : ITEM_MODELS).filter((type) => !hidden.includes(type));
  return hidden.length ? { types, ...options } : options;
}
