import { entityOf } from "../../data/shared/entity-cache";
import type { Card } from "../../engine/cards/card";
import { translate } from "../../foundry/i18n";
import { isTalent } from "../../rules/junk/state";

/** Whether the actor knows Luck, which may be cast after the roll is seen. Luck's own card offers no reroll. */
export function offersLuck(actor: Actor.Implementation, { heading }: Card): boolean {
  const entity = entityOf(actor);
  const talents = entity?.type === "character" ? entity.items.filter(isTalent) : [];
  const sources = talents.filter(({ steps }) => steps.some(({ kind, scope }) => kind === "grant" && scope === "luck"));
  return sources.length > 0 && !sources.some(({ label }) => translate(label) === translate(heading.title));
}
