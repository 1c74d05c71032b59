import type { Variables } from "../../rules/core/formula";
import { fold, inOtherLayout } from "./folding";
import { averageDamage, type Listing, TYPICAL } from "./listing";

/** Whatever is empty or left out doesn't narrow the list. */
export interface Query {
  text?: string;
  kind?: string;
  ruleset?: string;
  source?: string;
  /** Keeps what is open to that side: its own, and what is for anyone. */
  side?: string;
  trait?: string;
  mostThreshold?: number | null;
  leastDamage?: number | null;
  /** The stats that damage is averaged with. */
  values?: Variables;
  suits?: ((listing: Listing) => boolean) | null;
}

function withWords<T extends Pick<Listing, "words">>(entries: readonly T[], text: string): T[] {
  const wanted = fold(text).split(" ");
  return entries.filter(({ words }) => wanted.every((word) => words.includes(word)));
}

/** Those with every typed word in one of their names. If there are none, it may have been typed in the wrong layout. */
export function named<T extends Pick<Listing, "words">>(entries: readonly T[], text: string): T[] {
  const found = withWords(entries, text);
  const retyped = inOtherLayout(text);
  return found.length || !fold(retyped) ? found : withWords(entries, retyped);
}

/** Keeps their order. */
export function search(listings: readonly Listing[], query: Query): Listing[] {
  const { text = "", kind, ruleset, source, side, trait, mostThreshold, leastDamage, values = TYPICAL, suits } = query;
  return named(listings, text).filter(
    (each) =>
      (!kind || each.kind === kind) &&
      (!ruleset || !each.ruleset || each.ruleset === ruleset) &&
      (!source || each.source === source) &&
      (!side || !each.side || each.side === side) &&
      (!trait || each.traits.includes(trait)) &&
      (mostThreshold == null || (each.threshold ?? Infinity) <= mostThreshold) &&
      (leastDamage == null || (averageDamage(each, values) ?? -Infinity) >= leastDamage) &&
      (!suits || suits(each)),
  );
}

export type Rank = number | string | null;

/** Ties keep their order, and entries with no such value come last either way. */
export function sorted<T>(entries: readonly T[], rankOf: (entry: T) => Rank, lang: string, descending = false): T[] {
  const collator = new Intl.Collator(lang, { numeric: true });
  const compare = (a: Rank, b: Rank): number =>
    typeof a === "number" && typeof b === "number" ? a - b : collator.compare(String(a), String(b));
  const ranked = entries.map((entry) => ({ entry, rank: rankOf(entry) }));
  const isBlank = ({ rank }: { rank: Rank }): boolean => rank === null || rank === "";
  return [
    ...ranked.filter((each) => !isBlank(each)).sort((a, b) => (descending ? -1 : 1) * compare(a.rank, b.rank)),
    ...ranked.filter(isBlank),
  ].map(({ entry }) => entry);
}
