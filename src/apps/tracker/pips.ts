import { actingIn, hasSaidDone, isInCombat, type World } from "../../rules/core/state";
import { appsOf } from "../rulesets";

/** The actor's turn budget, for the `parts/pips` template. Null outside a combat, and if it takes no actions. */
export function pipsView(world: World, actor: Actor.Implementation) {
  const ref = actor.uuid;
  const current = actingIn(world.turn).includes(ref);
  const budget = isInCombat(world, ref) && appsOf(actor).turns.budgetOf(world, ref, current);
  if (!budget) return null;
  const pips = Array.from({ length: budget.max }, (_, index) => index < budget.left);
  return { ...budget, current, done: hasSaidDone(world.turn, ref), pips };
}
