import { listingOf } from "../browser/library";
import { numberAt, textAt, textsAt } from "../browser/listing";
import type { Owned } from "./offers";

type Subject = Actor.Implementation | null;

/** What he carries of these subtypes, but not what his class or his body gives him. */
export function ownedBy(actor: Subject, types: readonly string[]): Owned[] {
  return [...(actor?.items ?? [])].flatMap((item) => {
    const listing = types.includes(item.type) ? listingOf(item) : undefined;
    if (!listing || !item.id || textAt(listing, "grantedBy")) return [];
    if (["ground", "lost"].includes(textAt(listing, "carry")) || textsAt(listing, "traits").includes("natural"))
      return [];
    const isSpent = textAt(listing, "kind") === "grenade" && !numberAt(listing, "loaded");
    return { id: item.id, listing, amount: isSpent ? 0 : (numberAt(listing, "quantity") ?? 1) };
  });
}

export const isFighting = (actor: Subject): boolean =>
  !!actor &&
  game.combats.some(({ started, combatants }) => started && combatants.some((each) => each.actor?.uuid === actor.uuid));
