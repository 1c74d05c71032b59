import { type Phrase, say } from "../../rules/core/text";
import { canReceive } from "../sheets/receiving";
import type { Listing } from "./listing";

/** Judges items for one actor. */
export interface Suitability {
  /** Null if the actor can use the item. */
  whyUnusable(listing: Listing): Phrase | null;
  /** What the user should know about an item that the actor can use. */
  cautions?(listing: Listing): Phrase[];
}

/** Adds the check that an actor of that subtype can be given the item at all. */
export const withSubtypeCheck = (actorType: string, own: Suitability): Suitability => ({
  ...own,
  whyUnusable: (listing) =>
    listing.documentName === "Item" && canReceive(actorType, listing.type)
      ? own.whyUnusable(listing)
      : say("Browser.Unusable.kind"),
});
