import type { Order } from "../../rules/core/orders";
import type { Line } from "../../rules/core/outcome";
import { descriptorOf } from "../../rulesets/registry";
import { actorAt } from "../snapshot/actors";
import { choiceOf } from "./standing";

/** The reaction that a player has left for an action that the autopilot's move offers, like a shot from overwatch. */
export async function standingReactionTo(offer: NonNullable<Line["offer"]>): Promise<Order | null> {
  const actor = actorAt(offer.ref);
  for (const question of (actor && (await descriptorOf(actor).loadStanding?.())) ?? []) {
    const left = choiceOf(question, offer.ref, true);
    const options = left && question.react?.(offer, left.choice);
    if (options) return { by: offer.ref, action: offer.action, options };
  }
  return null;
}
