import { applyChange } from "../../rules/core/changes";
import { copyEntities } from "../../rules/core/copy";
import { type Order, ordersIn, TOGETHER } from "../../rules/core/orders";
import type { Ruleset } from "../../rules/core/ruleset";
import { type Ref, stampOf, type World } from "../../rules/core/state";
import type { Text } from "../../rules/core/text";
import { veil } from "../../rules/conditions/veil";
import type { Card } from "./card";

/** Why the rules would refuse that action of an undone card now. That it is now someone else's turn is no reason. */
function whyNot(world: World, rules: Ruleset, turn: string, { by, action, options }: Order): Text | null {
  const entity = world.entities.get(by);
  const isLater = turn !== stampOf(world.turn);
  if (!entity || (isLater && rules.isBoundToItsTurn?.(entity, action, options))) return null;
  // Nor is having said done since.
  const present = { ...world, turn: isLater ? null : world.turn && { ...world.turn, done: [] } };
  if (!entity.hidden) veil(present, by);
  const { refusals } = rules.planAction(present, by, action, { ...options }).plan;
  return refusals.find(({ kind }) => kind !== "missing")?.reason ?? null;
}

/**
 * Each member's first order is planned again, with the earlier members where they had gone by then. Its later orders
 * build on dice, so only their costs are checked.
 */
function whyNotTogether(now: World, rules: Ruleset, { lines, options, costs, turn }: Card): Text | null {
  const world = { ...now, entities: copyEntities(now) };
  const done = lines.flatMap(({ heads }) => (heads && !heads.skipped ? heads : [])).sort((a, b) => a.order - b.order);
  const checked = new Set<Ref>();
  let made = 0;
  for (const { order: index, by, target, paid } of done) {
    const order = ordersIn(options)[index];
    if (!order || checked.has(by)) continue;
    checked.add(by);
    for (const cost of costs.slice(made, paid)) applyChange(world, cost);
    made = paid;
    const aimed = order.otherTargets?.includes(target) ? { ...order.options, target } : order.options;
    const reason = whyNot(world, rules, turn, { ...order, options: aimed });
    if (reason) return reason;
  }
  return null;
}

/** Why the rules would refuse an undone card's action now. */
export function whyNotAgain(world: World, rules: Ruleset, card: Card): Text | null {
  const { actor, action, options, turn, draggedFrom } = card;
  if (options.override || draggedFrom.length) return null;
  return action === TOGETHER
    ? whyNotTogether(world, rules, card)
    : whyNot(world, rules, turn, { by: actor, action, options });
}
