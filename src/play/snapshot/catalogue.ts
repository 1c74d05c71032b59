import { CoverData } from "../../data/shared/cover";
import { inEveryLanguage, plainDescription, type Translation } from "../../data/shared/entry";
import { language } from "../../foundry/i18n";
import { flagsOf, SYSTEM_ID } from "../../foundry/system";
import type { TableRow } from "../../rules/core/dice";
import type { CoverKind } from "../../rules/core/scenery";
import { allDescriptors, descriptorById } from "../../rulesets/registry";

export type Entry = Item.Implementation | Actor.Implementation;

const packNamed = (name: string) => game.packs.get(`${SYSTEM_ID}.${name}-${language()}`);

/** All of a pack's documents. `getDocuments` always asks the server, so Foundry's cache is used while it has them all. */
export async function entriesOf(name: string): Promise<Entry[]> {
  const pack = packNamed(name);
  if (!pack) return [];
  const kept = pack.index.map(({ _id }) => pack.get(_id));
  return (kept.length && kept.every(Boolean) ? kept : await pack.getDocuments()) as Entry[];
}

/** The compendium entry with this identifier, in the viewer's language. */
export const findEntry = (identifier: string): Promise<Entry | null> =>
  findIn(
    allDescriptors()
      .flatMap(({ packs }) => packs.entries)
      .map(packNamed),
    identifier,
  );

const identifierIn = (row: object): unknown => foundry.utils.getProperty(row, "system.identifier");

async function findIn(packs: ReturnType<typeof packNamed>[], identifier: string): Promise<Entry | null> {
  for (const pack of packs.filter((each) => each?.visible)) {
    // A locked pack doesn't change, so the server is asked for its identifiers once.
    const isKnown = pack?.locked && pack.index.size > 0 && !pack.index.some((row) => identifierIn(row) === undefined);
    const index = isKnown ? pack.index : await pack?.getIndex({ fields: ["system.identifier"] } as never);
    const row = index?.find((each) => identifierIn(each) === identifier);
    if (row) return ((await pack?.getDocument(row._id)) ?? null) as Entry | null;
  }
  return null;
}

/** The item with this identifier: in our compendia, or else in the world, or else in any other pack. */
export async function findItem(identifier: string): Promise<Item.Implementation | null> {
  const stock = await findEntry(identifier);
  if (stock instanceof Item) return stock;
  const others = game.packs.filter(
    ({ documentName, collection }) => documentName === "Item" && !collection.startsWith(`${SYSTEM_ID}.`),
  );
  const entry = game.items.find((item) => item.model?.identifier === identifier) ?? (await findIn(others, identifier));
  return entry instanceof Item ? entry : null;
}

const kinds: Partial<Record<string, Promise<CoverKind[]>>> = {};

/** The ruleset's kinds of cover, weakest first. They are read once. */
export function coverKinds(ruleset: string): Promise<CoverKind[]> {
  return (kinds[ruleset] ??= entriesOf(descriptorById(ruleset).packs.cover).then((entries) =>
    entries
      .flatMap(({ name, model }) => {
        if (!(model instanceof CoverData)) return [];
        const { identifier, rating, share, plant, rampart } = model;
        return { identifier, label: inEveryLanguage(name, model.translations, "name"), rating, share, plant, rampart };
      })
      .sort((a, b) => a.rating - b.rating),
  ));
}

async function stockTable(isIt: (table: RollTable) => boolean): Promise<RollTable | undefined> {
  for (const { packs } of allDescriptors()) {
    const table = ((await entriesOf(packs.tables)) as unknown as RollTable[]).find(isIt);
    if (table) return table;
  }
  return undefined;
}

/** The rows of the table with this identifier. A copy in the world wins, so a GM edits a table by importing it. */
export async function tableRows(identifier: string): Promise<TableRow[]> {
  const readRows = allDescriptors()
    .map(({ itemTables }) => itemTables?.get(identifier))
    .find(Boolean);
  if (readRows) return readRows();
  const isIt = (table: RollTable): boolean => flagsOf(table).identifier === identifier;
  const table = game.tables.find(isIt) ?? (await stockTable(isIt));
  return [...(table?.results ?? [])].map((result) => {
    const { translations, ...mechanics } = flagsOf(result);
    const rows = (Array.isArray(translations) ? translations : []) as Translation[];
    const [low = 1, high = low] = [result.range].flat(2);
    return {
      low,
      high,
      name: inEveryLanguage(result.name, rows, "name"),
      description: plainDescription(result.description, rows),
      mechanics: mechanics as TableRow["mechanics"],
    };
  });
}
