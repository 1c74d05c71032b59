import type { Variables } from "../../rules/core/formula";
import type { Filter } from "./filters";
import { fold, inOtherLayout } from "./folding";
import { type Listing, TYPICAL } from "./listing";

/** Whatever is empty or left out doesn't narrow the list. */
export interface Query {
  text?: string;
  /** The id of a page. */
  page?: string;
  filters?: readonly Filter[];
  /** The value of each filter, by its name. */
  chosen?: Record<string, string>;
  /** The values of the letters in formulas. */
  values?: Variables;
}

function withWords<T extends Pick<Listing, "words">>(entries: readonly T[], text: string): T[] {
  const wanted = fold(text).split(" ");
  return entries.filter(({ words }) => wanted.every((word) => words.includes(word)));
}

/** The entries whose names hold every typed word. If there are none, it tries the other keyboard layout. */
export function named<T extends Pick<Listing, "words">>(entries: readonly T[], text: string): T[] {
  const found = withWords(entries, text);
  const retyped = inOtherLayout(text);
  return found.length || !fold(retyped) ? found : withWords(entries, retyped);
}

/** The listings that match, in their given order. */
export function search(listings: readonly Listing[], query: Query): Listing[] {
  const { text = "", page, filters = [], chosen = {}, values = TYPICAL } = query;
  const inForce = filters.filter(({ name }) => chosen[name]);
  return named(listings, text).filter(
    (each) =>
      (!page || each.section.page.id === page) &&
      inForce.every((filter) => filter.keeps(each, chosen[filter.name] ?? "", values)),
  );
}

export type Rank = number | string | null;

/** A copy sorted by `rankOf`. Equal ranks keep their order, and blank ones come last in either direction. */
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
