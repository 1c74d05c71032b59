import { language } from "../../foundry/i18n";
import { rankIn } from "./facts";
import type { Layout } from "./layout";
import { played } from "./library";
import { type Listing, TYPICAL } from "./listing";
import { search, sorted } from "./search";
import { type Suitability, withSubtypeCheck } from "./suitability";

const BY_NAME = { by: "name", descending: false };

/** What the user has asked the browser for, and what that finds. */
export class Finder {
  /** The actor that Add gives items to. */
  actor: Actor.Implementation | undefined;
  usableOnly = false;
  /** The id of the open page. The empty one lists everything. */
  page = "";
  text = "";
  /** The value of each filter, by its name. */
  chosen: Record<string, string> = {};
  sort = BY_NAME;

  all: Listing[] = [];
  found: Listing[] = [];
  /** How many entries each page would show. */
  counts = new Map<string, number>();
  suitability: Suitability | undefined;
  values = TYPICAL;
  selected: Listing | undefined;

  #order: { key: string; from: readonly Listing[]; listings: Listing[] } | undefined;

  constructor(readonly layout: Layout) {}

  get isFiltered(): boolean {
    return (this.usableOnly && !!this.actor) || [this.text, ...Object.values(this.chosen)].some(Boolean);
  }

  turnTo(page: string): void {
    this.page = page;
    for (const { name, isPerPage } of this.layout.filters) if (isPerPage) this.chosen[name] = "";
    if (!this.layout.columnsOf(page).some(({ id }) => id === this.sort.by)) this.sort = BY_NAME;
  }

  /** Leaves out the other subtypes that the NPCs share their page with, if there are any. */
  keepToNpcs(): void {
    const { npcType } = this.layout;
    if (Object.keys(this.layout.sectionOf("Actor", npcType)?.types ?? {}).length > 1) this.chosen.type = npcType;
  }

  sortBy(by: string): void {
    this.sort = { by, descending: this.sort.by === by && !this.sort.descending };
  }

  clear(): void {
    this.text = "";
    this.chosen = {};
    this.usableOnly = false;
  }

  /** Sorting costs more than searching, so typing reuses the last order. */
  #inOrder(from: readonly Listing[]): Listing[] {
    const { sort, values } = this;
    const key = JSON.stringify([sort, values]);
    if (this.#order?.key !== key || this.#order.from !== from) {
      const listings = sorted(from, (each) => rankIn(each, sort.by, values), language(), sort.descending);
      this.#order = { key, from, listings };
    }
    return this.#order.listings;
  }

  refresh(library: readonly Listing[]): void {
    const { actor, page, text, chosen, layout } = this;
    const part = actor && layout.partFor(actor);
    const suitability = (this.suitability = part && withSubtypeCheck(actor.type, part.suitabilityFor(actor, library)));
    const values = (this.values = (actor && part?.variablesOf?.(actor)) ?? TYPICAL);
    this.all = played(this.#inOrder(library));
    const filters = layout.filters.filter(({ isPerPage }) => !isPerPage);
    const matching = search(this.all, { text, filters, chosen, values });
    const anywhere = this.usableOnly ? matching.filter((each) => !suitability?.whyUnusable(each)) : matching;
    this.counts = new Map([["", anywhere.length]]);
    for (const { section } of anywhere) this.counts.set(section.page.id, (this.counts.get(section.page.id) ?? 0) + 1);
    this.found = search(anywhere, {
      page,
      filters: layout.filters.filter(({ isPerPage }) => isPerPage),
      chosen,
      values,
    });
    this.selected = this.found.find(({ uuid }) => uuid === this.selected?.uuid) ?? this.found[0];
  }
}
