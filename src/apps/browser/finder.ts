import { language } from "../../foundry/i18n";
import type { Variables } from "../../rules/core/formula";
import { type FactId, FACTS, rankBy } from "./facts";
import { columnsOf } from "./kinds";
import { played } from "./library";
import { type Listing, TYPICAL } from "./listing";
import { search, sorted } from "./search";
import { type Profile, profileOf, whyUnusable } from "./suitability";

/** Filters that belong to one page, and are dropped on leaving it. */
const PAGE_FILTERS = { trait: "", threshold: "", damage: "" };
const NO_FILTERS = { text: "", ruleset: "", source: "", side: "", ...PAGE_FILTERS };

export type FilterName = keyof typeof NO_FILTERS;

const numberOrNull = (text: string): number | null => (text ? Number(text) : null);

function statsOf(actor: Actor.Implementation | undefined): Variables {
  const model = actor?.model;
  if (!model || !("current" in model)) return TYPICAL;
  return { ...TYPICAL, C: model.current.combat, E: model.current.endurance, P: model.current.presence };
}

/** What the user has asked the browser for, and what that finds. */
export class Finder {
  actor: Actor.Implementation | undefined;
  usableOnly = false;
  kind = "";
  filters = { ...NO_FILTERS };
  sort: { by: FactId; descending: boolean } = { by: "name", descending: false };

  all: Listing[] = [];
  found: Listing[] = [];
  /** How many each page would show. */
  counts = new Map<string, number>();
  profile: Profile | undefined;
  values = TYPICAL;
  selected: Listing | undefined;

  #order: { key: string; from: readonly Listing[]; listings: Listing[] } | undefined;

  get isFiltered(): boolean {
    return (this.usableOnly && !!this.actor) || Object.values(this.filters).some(Boolean);
  }

  turnTo(kind: string): void {
    this.kind = kind;
    Object.assign(this.filters, PAGE_FILTERS);
    if (!columnsOf(kind).includes(this.sort.by)) this.sort = { by: "name", descending: false };
  }

  sortBy(by: FactId): void {
    this.sort = { by, descending: this.sort.by === by && !this.sort.descending };
  }

  clear(): void {
    this.filters = { ...NO_FILTERS };
    this.usableOnly = false;
  }

  /** Sorting costs more than searching, so typing reuses the last order. */
  #inOrder(from: readonly Listing[]): Listing[] {
    const { sort, values } = this;
    const key = JSON.stringify([sort, values]);
    if (this.#order?.key !== key || this.#order.from !== from)
      this.#order = { key, from, listings: sorted(from, rankBy(FACTS[sort.by], values), language(), sort.descending) };
    return this.#order.listings;
  }

  refresh(library: readonly Listing[]): void {
    const { actor, kind } = this;
    const { trait, threshold, damage, ...common } = this.filters;
    const profile = (this.profile = actor && profileOf(actor, library));
    const values = (this.values = statsOf(actor));
    this.all = played(this.#inOrder(library));
    const suits = this.usableOnly && profile ? (listing: Listing) => !whyUnusable(profile, listing) : null;
    const anywhere = search(this.all, { ...common, suits });
    this.counts = new Map([["", anywhere.length]]);
    for (const each of anywhere) this.counts.set(each.kind, (this.counts.get(each.kind) ?? 0) + 1);
    const limits = { mostThreshold: numberOrNull(threshold), leastDamage: numberOrNull(damage) };
    this.found = search(anywhere, { kind, trait, values, ...limits });
    this.selected = this.found.find(({ uuid }) => uuid === this.selected?.uuid) ?? this.found[0];
  }
}
