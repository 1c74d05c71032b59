import { inEveryLanguage } from "../../data/shared/entry";
import { language, translate, warn } from "../../foundry/i18n";
import { isPlayed } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";
import { say } from "../../rules/core/text";
import { allDescriptors, ownerOfSubtype, rulesetIds } from "../../rulesets/registry";
import type { Layout } from "./layout";
import { type Listing, type Origin, type Row, toListing, translationsOf, WORLD } from "./listing";
import { sorted } from "./search";

export type Entry = Item.Implementation | Actor.Implementation;

interface Pack {
  collection: string;
  documentName: string;
  title: string;
  visible: boolean;
  metadata: { name: string; packageName: string; packageType: string };
  getIndex(options: { fields: string[] }): Promise<Iterable<Partial<Row> & { originalName?: string }>>;
}

/** The id of the entry's ruleset: by its subtype, or for cover by the system's pack that holds it. */
function rulesetOf(documentName: string, type: string, packName: string): string {
  const owner = ownerOfSubtype(documentName === "Actor" ? "Actor" : "Item", type);
  return (owner ?? allDescriptors().find(({ packs }) => packs.entries.includes(packName)))?.id ?? "";
}

function listed(layout: Layout, row: Row, origin: Omit<Origin, "ruleset">, packName = ""): Listing[] {
  const section = layout.sectionOf(origin.documentName, row.type);
  if (!section) return [];
  const name = translate(inEveryLanguage(row.name, translationsOf(row), "name")) || row.name;
  const ruleset = rulesetOf(origin.documentName, row.type, packName);
  return [toListing({ ...row, name, aliases: [row.name, ...(row.aliases ?? [])] }, { ...origin, ruleset }, section)];
}

function listingOf(layout: Layout, { uuid, type, name, img, documentName, _source }: Entry): Listing | undefined {
  const row = { uuid, type, name, img: img ?? "", system: _source.system as unknown };
  return listed(layout, row, { documentName, source: WORLD, pack: "" })[0];
}

/** The world's own entries. A user with only Limited permission may not see an entry's numbers, so it is left out. */
const fromSidebar = (layout: Layout): Listing[] =>
  [...game.items, ...game.actors]
    .filter((entry) => entry.testUserPermission(game.user, "OBSERVER"))
    .flatMap((entry) => listingOf(layout, entry) ?? []);

async function fromPack(layout: Layout, pack: Pack, paths: string[]): Promise<Listing[]> {
  const { documentName, title, metadata } = pack;
  const origin = { documentName, pack: title, source: metadata.packageType === WORLD ? WORLD : metadata.packageName };
  const ownName = origin.source === SYSTEM_ID ? metadata.name.replace(/-(en|ru)$/, "") : "";
  try {
    const index = await pack.getIndex({ fields: [...new Set(paths)].map((path) => `system.${path}`) });
    // Babele translates an index in place, and keeps the old name beside the new.
    return [...index].flatMap(({ uuid = "", type = "", name = "", img, system, originalName = "" }) =>
      listed(layout, { uuid, type, name, img: img ?? "", system, aliases: [originalName] }, origin, ownName),
    );
  } catch (error) {
    warn(say("Browser.unreadable", { pack: title, cause: error instanceof Error ? error.message : String(error) }));
    return [];
  }
}

/** Whether it is the system's copy of a pack in the language that the user doesn't read. */
const isTwin = ({ metadata }: Pack): boolean =>
  metadata.packageName === SYSTEM_ID && metadata.name.endsWith(language() === "en" ? "-ru" : "-en");

function withGivers(listings: Listing[]): Listing[] {
  const givers = new Map<string, Set<string>>();
  for (const giver of listings)
    for (const gift of giver.section.giftsOf?.(giver) ?? [])
      givers.set(gift, (givers.get(gift) ?? new Set<string>()).add(giver.name));
  return listings.map((listing) => {
    const names = listing.documentName === "Item" && givers.get(listing.identifier);
    return names ? { ...listing, givenBy: [...names] } : listing;
  });
}

/** All the entries that this user may see, read from the packs' indexes. */
export class Library {
  readonly #layout: Layout;
  readonly #paths: string[];
  readonly #documentNames: string[];
  /** The listings of each pack, by its id. The sidebar's are under the empty id. */
  readonly #shelves = new Map<string, Promise<Listing[]>>();
  #all: Promise<Listing[]> | undefined;

  constructor(layout: Layout, documentNames: string[], morePaths: string[] = []) {
    this.#layout = layout;
    this.#documentNames = documentNames;
    this.#paths = [...layout.paths, ...morePaths];
  }

  /** All the listings, sorted by name. It is the same array until `forget` is called. */
  listings(): Promise<Listing[]> {
    return (this.#all ??= this.#gather());
  }

  /** Drops the listings of a pack that has changed, or with null those of the sidebar. */
  forget(pack: string | null): void {
    this.#shelves.delete(pack ?? "");
    this.#all = undefined;
  }

  /** Forgets everything, for a window that stops watching for changes. */
  forgetAll(): void {
    this.#shelves.clear();
    this.#all = undefined;
  }

  /** The listing of any document, like an actor's own item. Undefined for a subtype that is not listed. */
  listingOf(entry: Entry): Listing | undefined {
    return listingOf(this.#layout, entry);
  }

  #shelf(id: string, read: () => Promise<Listing[]>): Promise<Listing[]> {
    const shelf = this.#shelves.get(id) ?? read();
    this.#shelves.set(id, shelf);
    return shelf;
  }

  async #gather(): Promise<Listing[]> {
    const isWanted = ({ documentName }: { documentName: string }): boolean =>
      this.#documentNames.includes(documentName);
    const packs = ([...game.packs] as unknown as Pack[]).filter(
      (pack) => pack.visible && isWanted(pack) && !isTwin(pack),
    );
    const shelves = await Promise.all([
      ...packs.map((pack) => this.#shelf(pack.collection, () => fromPack(this.#layout, pack, this.#paths))),
      this.#shelf("", () => Promise.resolve(fromSidebar(this.#layout).filter(isWanted))),
    ]);
    return withGivers(sorted(shelves.flat(), ({ name }) => name, language()));
  }
}

/** Leaves out the entries of rulesets that this table doesn't play. */
export function played(listings: readonly Listing[]): Listing[] {
  const rulesets = ["", ...rulesetIds().filter(isPlayed)];
  return listings.filter(({ ruleset }) => rulesets.includes(ruleset));
}

/** Loads the whole document. Null if it has been deleted since the index was read. */
export const entryAt = async (uuid: string): Promise<Entry | null> => await foundry.utils.fromUuid<Entry>(uuid);
