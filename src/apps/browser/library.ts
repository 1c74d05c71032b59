import { inEveryLanguage } from "../../data/shared/entry";
import { allDescriptors, ownerOfSubtype, rulesetIds } from "../../rulesets/registry";
import { language, translate, warn } from "../../foundry/i18n";
import { isPlayed } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";
import { say } from "../../rules/core/text";
import { FACTS } from "./facts";
import { LISTED_PATHS, type Listing, type Origin, type Row, toListing, translationsOf } from "./listing";
import { sorted } from "./search";
import { giftsOf, SUITABILITY_PATHS } from "./suitability";

export type Entry = Item.Implementation | Actor.Implementation;

interface Pack {
  collection: string;
  documentName: string;
  title: string;
  visible: boolean;
  metadata: { name: string; packageName: string; packageType: string };
  getIndex(options: { fields: string[] }): Promise<Iterable<Partial<Row> & { originalName?: string }>>;
}

export const WORLD = "world";

const PATHS = [...LISTED_PATHS, ...SUITABILITY_PATHS, ...Object.values(FACTS).flatMap(({ paths }) => paths)];

/** By its subtype, or for cover by the pack of ours that it is in. */
function rulesetOf(documentName: string, type: string, packName: string): string {
  const owner = ownerOfSubtype(documentName === "Actor" ? "Actor" : "Item", type);
  return (owner ?? allDescriptors().find(({ packs }) => packs.entries.includes(packName)))?.id ?? "";
}

function listed(row: Row, origin: Omit<Origin, "ruleset">, packName = ""): Listing[] {
  const name = translate(inEveryLanguage(row.name, translationsOf(row), "name")) || row.name;
  const ruleset = rulesetOf(origin.documentName, row.type, packName);
  const listing = toListing({ ...row, name, aliases: [row.name, ...(row.aliases ?? [])] }, { ...origin, ruleset });
  return listing ? [listing] : [];
}

export function listingOf({ uuid, type, name, img, documentName, _source }: Entry): Listing | undefined {
  const row = { uuid, type, name, img: img ?? "", system: _source.system as unknown };
  return listed(row, { documentName, source: WORLD, pack: "" })[0];
}

/** Someone who may only know of an entry is not shown its numbers. */
const fromSidebar = (): Listing[] =>
  [...game.items, ...game.actors]
    .filter((entry) => entry.testUserPermission(game.user, "OBSERVER"))
    .flatMap((entry) => listingOf(entry) ?? []);

async function fromPack(pack: Pack, paths: string[]): Promise<Listing[]> {
  const { documentName, title, metadata } = pack;
  const origin = { documentName, pack: title, source: metadata.packageType === WORLD ? WORLD : metadata.packageName };
  const ownName = origin.source === SYSTEM_ID ? metadata.name.replace(/-(en|ru)$/, "") : "";
  try {
    const index = await pack.getIndex({ fields: [...new Set(paths)].map((path) => `system.${path}`) });
    // Babele translates an index in place, and keeps the old name beside the new.
    return [...index].flatMap(({ uuid = "", type = "", name = "", img, system, originalName = "" }) =>
      listed({ uuid, type, name, img: img ?? "", system, aliases: [originalName] }, origin, ownName),
    );
  } catch (error) {
    warn(say("Browser.unreadable", { pack: title, cause: error instanceof Error ? error.message : String(error) }));
    return [];
  }
}

/** Each pack of ours has a twin in the other language, with the same entries. */
const isTwin = ({ metadata }: Pack): boolean =>
  metadata.packageName === SYSTEM_ID && metadata.name.endsWith(language() === "en" ? "-ru" : "-en");

function withGivers(listings: Listing[]): Listing[] {
  const givers = new Map<string, Set<string>>();
  for (const role of listings.filter(({ type }) => type === "class"))
    for (const gift of giftsOf(role)) givers.set(gift, (givers.get(gift) ?? new Set<string>()).add(role.name));
  return listings.map((listing) => {
    const names = listing.documentName === "Item" && givers.get(listing.identifier);
    return names ? { ...listing, givenBy: [...names] } : listing;
  });
}

/** All the entries that this user may see, read from the packs' indexes. */
export class Library {
  readonly #paths: string[];
  readonly #documentNames: string[];
  /** By pack id; the sidebar's are under the empty one. */
  readonly #shelves = new Map<string, Promise<Listing[]>>();
  #all: Promise<Listing[]> | undefined;

  constructor(documentNames: string[], morePaths: string[] = []) {
    this.#documentNames = documentNames;
    this.#paths = [...PATHS, ...morePaths];
  }

  /** In order of name, and the same array until something is forgotten. */
  listings(): Promise<Listing[]> {
    return (this.#all ??= this.#gather());
  }

  /** That pack, or with null the sidebar, has changed. */
  forget(pack: string | null): void {
    this.#shelves.delete(pack ?? "");
    this.#all = undefined;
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
      ...packs.map((pack) => this.#shelf(pack.collection, () => fromPack(pack, this.#paths))),
      this.#shelf("", () => Promise.resolve(fromSidebar().filter(isWanted))),
    ]);
    return withGivers(sorted(shelves.flat(), ({ name }) => name, language()));
  }
}

/** Leaves out the ruleset that this table doesn't play. */
export function played(listings: readonly Listing[]): Listing[] {
  const rulesets = ["", ...rulesetIds().filter(isPlayed)];
  return listings.filter(({ ruleset }) => rulesets.includes(ruleset));
}

/** The whole document, or null if it has gone since the index was read. */
export const entryAt = async (uuid: string): Promise<Entry | null> => await foundry.utils.fromUuid<Entry>(uuid);
