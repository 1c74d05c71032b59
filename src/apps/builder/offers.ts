import { comesInSeveral } from "../../data/shared/holdings";
import { sum } from "../../rules/core/odds";
import { say, type Text } from "../../rules/core/text";
import type { Library } from "../browser/library";
import { type Listing, textAt, WORLD } from "../browser/listing";
import type { Build, Draft, Limit } from "./draft";

/** An item of the actor's that the builder may swap. A used-up one has the amount 0. */
export interface Owned {
  id: string;
  listing: Listing;
  amount: number;
}

/** One item on a shelf, with the actor's own copies of it. */
export interface Offer {
  key: string;
  /** The actor's own copy if there is one, since it may have been edited. */
  listing: Listing;
  words: string;
  /** The item that a new copy is made from. */
  uuid: string;
  stacks: boolean;
  isCounted: boolean;
  owned: Owned[];
  had: number;
  count: number;
}

/** Which of an actor's items the builder swaps. */
export interface Stock {
  types: readonly string[];
  /** The subtypes of which several make one item with a quantity. */
  stacking: readonly string[];
  /** How many an owned item counts as. Null leaves it out, like one that lies on the ground. */
  amountOf(listing: Listing): number | null;
}

/** Whether a character can have more than one of the item. */
export const isCounted = ({ stacking }: Stock, { type }: Listing): boolean =>
  stacking.includes(type) || comesInSeveral(type);

/** The actor's items that the builder may swap. What a class has granted is not among them. */
export function ownedBy(actor: Actor.Implementation | null, stock: Stock, library: Library): Owned[] {
  return [...(actor?.items ?? [])].flatMap((item) => {
    const listing = stock.types.includes(item.type) ? library.listingOf(item) : undefined;
    if (!listing || !item.id || textAt(listing, "grantedBy")) return [];
    const amount = stock.amountOf(listing);
    return amount === null ? [] : { id: item.id, listing, amount };
  });
}

/** What tells offers apart. The name counts too, since homebrew may have a stock item's identifier, or none. */
export const keyOf = ({ type, identifier, name }: Listing): string => `${type}|${identifier}|${name}`;

/** One listing for each key. A copy in the world is the GM's edit, and is preferred to a pack's. */
export function distinctListings(listings: readonly Listing[]): Listing[] {
  const byKey = new Map<string, Listing>();
  for (const listing of listings)
    if (!byKey.has(keyOf(listing)) || listing.source === WORLD) byKey.set(keyOf(listing), listing);
  return [...byKey.values()];
}

export function offersOf(stock: Stock, shelf: readonly Listing[], owned: readonly Owned[], { counts }: Draft): Offer[] {
  const offers = new Map<string, Offer>();
  const offer = (listing: Listing): Offer => {
    const { words, uuid } = listing;
    const key = keyOf(listing);
    const found = offers.get(key) ?? {
      key,
      listing,
      words,
      uuid,
      stacks: stock.stacking.includes(listing.type),
      isCounted: isCounted(stock, listing),
      owned: [],
      had: 0,
      count: 0,
    };
    offers.set(key, found);
    return found;
  };
  distinctListings(shelf).forEach(offer);
  for (const copy of owned) {
    const { type, name, identifier } = copy.listing;
    const isOrigin = ({ listing }: Offer): boolean =>
      listing.type === type && listing.name === name && !(listing.identifier && identifier);
    const found = offers.get(keyOf(copy.listing)) ?? [...offers.values()].find(isOrigin) ?? offer(copy.listing);
    if (!found.owned.length) found.listing = copy.listing;
    found.owned.push(copy);
    found.had += copy.amount;
  }
  return [...offers.values()].map((each) => ({ ...each, count: counts[each.key] ?? each.had }));
}

type Costs = Build["costOf"];

/** How much of a limit the offers use: now (`had`), or with the draft applied (`count`). */
export const filled = (offers: readonly Offer[], costOf: Costs, id: string, when: "had" | "count"): number =>
  sum(
    offers.map((each) =>
      each[when] && costOf(each.listing).limit === id ? costOf(each.listing).size * each[when] : 0,
    ),
  );

type Weighed = Pick<Build, "offers" | "suitability" | "limits" | "isRefit" | "costOf">;

const isNew = ({ isRefit }: Weighed, { count, had }: Offer): boolean => count > (isRefit ? had : 0);

export const overLimit = ({ id, used, max }: Limit): Text => say(`Builder.Over.${id}`, { used, max });

export function problemsWithPicks(build: Weighed): Text[] {
  const added = build.offers.filter((offer) => isNew(build, offer)).map(({ listing }) => listing);
  const barred = added.flatMap((listing) => {
    const reason = build.suitability.whyUnusable(listing);
    return reason ? say("Builder.barred", { item: listing.name, reason }) : [];
  });
  const strained = added.map(build.costOf).flatMap(({ limit, size }) => (size ? limit : []));
  return [...barred, ...build.limits.filter(({ id, used, max }) => used > max && strained.includes(id)).map(overLimit)];
}

export function whyNotOneMore(build: Weighed, offer: Offer): Text | null {
  if (!isNew(build, { ...offer, count: offer.count + 1 })) return null;
  const cost = build.costOf(offer.listing);
  const limit = build.limits.find(({ id }) => id === cost.limit);
  const isFull = limit && cost.size > 0 && limit.used + cost.size > limit.max;
  return (
    build.suitability.whyUnusable(offer.listing) ?? (isFull ? say(`Builder.Full.${limit.id}`, { ...limit }) : null)
  );
}
