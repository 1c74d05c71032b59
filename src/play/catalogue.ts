import { inEveryLanguage, plainDescription, type Translation } from "../data/entry";
import { ACTOR_MODELS } from "../data/models";
import { language } from "../foundry/i18n";
import { flagsOf, SYSTEM_ID } from "../foundry/system";
import type { TableRow } from "../rules/core/dice";
import type { CoverKind } from "../rules/junk/state";

const ENTRY_PACKS = ["classes", "weapons", "gear", "abilities", "powers", "cover", "vehicles"] as const;

export type Entry = Item.Implementation | Actor.Implementation;

const packNamed = (name: string) => game.packs.get(`${SYSTEM_ID}.${name}-${language()}`);

export async function entriesOf(name: (typeof ENTRY_PACKS)[number]): Promise<Entry[]> {
  return ((await packNamed(name)?.getDocuments()) ?? []) as Entry[];
}

/** The compendium entry with this identifier, in the viewer's language. */
export async function findEntry(identifier: string): Promise<Entry | null> {
  for (const pack of ENTRY_PACKS.map(packNamed)) {
    const index = await pack?.getIndex({ fields: ["system.identifier"] } as never);
    const row = index?.find((each) => foundry.utils.getProperty(each, "system.identifier") === identifier);
    if (row) return ((await pack?.getDocument(row._id)) ?? null) as Entry | null;
  }
  return null;
}

/** A homebrew class may grant an item that exists only in the world. */
export async function findItem(identifier: string): Promise<Item.Implementation | null> {
  const entry = await findEntry(identifier);
  return entry instanceof Item ? entry : (game.items.find((item) => item.model?.identifier === identifier) ?? null);
}

let kinds: Promise<CoverKind[]> | undefined;

export function coverKinds(): Promise<CoverKind[]> {
  return (kinds ??= entriesOf("cover").then((entries) =>
    entries
      .flatMap(({ name, model }) => {
        if (!(model instanceof ACTOR_MODELS.cover)) return [];
        const { identifier, rating, share, plant, rampart } = model;
        return { identifier, label: inEveryLanguage(name, model.translations, "name"), rating, share, plant, rampart };
      })
      .sort((a, b) => a.rating - b.rating),
  ));
}

/** A GM edits a table by importing it: a copy in the world is used in place of the compendium's. */
export async function tableRows(identifier: string): Promise<TableRow[]> {
  const isIt = (table: RollTable): boolean => flagsOf(table).identifier === identifier;
  const table =
    game.tables.find(isIt) ?? (((await packNamed("tables")?.getDocuments()) ?? []) as RollTable[]).find(isIt);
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
