import type { Ruleset } from "../../rules/core/ruleset";
import { stampOf, type World } from "../../rules/core/state";
import type { Text } from "../../rules/core/text";
import { veil } from "../../rules/conditions/veil";
import type { Card } from "./card";

/** Why the rules would refuse an undone card's action now. That it is now someone else's turn is no reason. */
export function whyNotAgain(world: World, rules: Ruleset, card: Card): Text | null {
  const { actor, action, options, turn, draggedFrom } = card;
  const entity = world.entities.get(actor);
  const isLater = turn !== stampOf(world.turn);
  if (
    !entity ||
    options.override ||
    draggedFrom.length ||
    (isLater && rules.isBoundToItsTurn?.(entity, action, options))
  )
    return null;
  const present = { ...world, turn: isLater ? null : world.turn };
  if (!entity.hidden) veil(present, actor);
  const { refusals } = rules.planAction(present, actor, action, { ...options }).plan;
  return refusals.find(({ kind }) => kind !== "missing")?.reason ?? null;
}
