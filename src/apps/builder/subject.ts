import { whyNoRefit } from "../../play/inventory/refit";
import { loadRole, missingGifts } from "../../play/junk/classes";
import { say, type Text } from "../../rules/core/text";
import { entryAt, listingOf } from "../browser/library";
import { type Listing, numberAt, textAt, textsAt } from "../browser/listing";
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

/** What the builder has to look up before it can weigh a draft. */
export interface Findings {
  /** Why it is too late for a refit. */
  late: Text[];
  /** What the class gives. A player may get homebrew this way that the shelves don't show. */
  gifts: Listing[];
  /** About what the class names, but nothing has. */
  missing: Text[];
}

export async function findingsFor(actor: Subject, role: Listing | undefined): Promise<Findings> {
  const reason = actor && (await whyNoRefit(actor));
  const entry = role && (await entryAt(role.uuid));
  const loaded = entry instanceof Item ? await loadRole(entry) : undefined;
  return {
    late: reason ? [say(reason)] : [],
    gifts: [...(loaded?.grants ?? []), ...(loaded?.alternatives.values() ?? [])].flatMap(
      (each) => listingOf(each) ?? [],
    ),
    missing: loaded ? missingGifts(loaded) : [],
  };
}
