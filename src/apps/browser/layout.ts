import { isPlayed } from "../../foundry/settings";
import { allDescriptors, rulesetOf } from "../../rulesets/registry";
import { COMMON_FACTS, type Fact, UNIVERSAL_COLUMNS } from "./facts";
import { type Filter, filtersWith } from "./filters";
import { LISTED_PATHS, type Listing } from "./listing";
import { type Page, PAGES } from "./pages";
import type { RulesetBrowser, Section } from "./ruleset-browser";

const COVER_FACTS = [COMMON_FACTS.rating, COMMON_FACTS.share];
const COVER: Section = { page: PAGES.cover, types: { cover: COVER_FACTS }, columns: COVER_FACTS };

const distinctById = <T extends { id: string }>(all: T[]): T[] =>
  all.filter(({ id }, index) => all.findIndex((each) => each.id === id) === index);

/** The browser's pages, columns and filters, put together from the rulesets' parts. */
export class Layout {
  readonly pages: Page[];
  readonly filters: Filter[];
  /** The paths under `system` that a pack's index must hold. */
  readonly paths: string[];
  readonly #rulesets: ReadonlyMap<string, RulesetBrowser>;
  readonly #sections: Section[];

  /** Takes the parts by their rulesets' ids. */
  constructor(rulesets: ReadonlyMap<string, RulesetBrowser>) {
    const parts = [...rulesets.values()];
    this.#rulesets = rulesets;
    this.#sections = [COVER, ...parts.flatMap(({ sections }) => sections)];
    this.pages = distinctById(this.#sections.map(({ page }) => page)).sort((a, b) => a.order - b.order);
    this.filters = filtersWith(parts.flatMap(({ filters }) => filters));
    const facts = this.#sections.flatMap(({ types, columns }) => [...Object.values(types).flat(), ...columns]);
    this.paths = [...LISTED_PATHS, ...[...parts, ...facts].flatMap(({ paths }) => paths)];
  }

  /** The part of the ruleset that plays the actor. */
  partFor(actor: Actor.Implementation): RulesetBrowser | undefined {
    return this.#rulesets.get(rulesetOf(actor));
  }

  /** Undefined for a subtype that the browser doesn't list. */
  sectionOf(documentName: string, type: string): Section | undefined {
    return this.#sections.find(({ page, types }) => page.documentName === documentName && Object.hasOwn(types, type));
  }

  isNpc({ documentName, type }: Listing): boolean {
    return documentName === "Actor" && [...this.#rulesets.values()].some(({ npc }) => npc === type);
  }

  /** The subtype of the NPCs of the first ruleset in play. */
  get npcType(): string {
    return [...this.#rulesets].find(([id]) => isPlayed(id))?.[1].npc ?? "";
  }

  /** The page with that id, or else the one that lists that subtype. `npcs` stands for `npcType`. */
  pageNamed(word: string): Page | undefined {
    const type = word === "npcs" ? this.npcType : word;
    const section = this.sectionOf("Item", type) ?? this.sectionOf("Actor", type);
    return this.pages.find(({ id }) => id === word) ?? section?.page;
  }

  /** The columns after the name. The empty id is the page that lists everything. */
  columnsOf(pageId: string): Fact[] {
    const sections = this.#sections.filter(({ page }) => page.id === pageId);
    return sections.length ? distinctById(sections.flatMap(({ columns }) => columns)) : UNIVERSAL_COLUMNS;
  }
}

export async function loadLayout(): Promise<Layout> {
  const parts = allDescriptors().map(async ({ id, apps }) => [id, await apps.loadBrowser()] as const);
  return new Layout(new Map(await Promise.all(parts)));
}
