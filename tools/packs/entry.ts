import type { Field } from "./field.ts";
import { readGlyph } from "./glyphs.ts";
import type { Manifest } from "./manifest.ts";
import { readId, readIdentifier } from "./names.ts";
import { readFormula, readRows, type Row } from "./rows.ts";
import { readText, type Text } from "./text.ts";

interface BaseEntry {
  /** Where the entry was read, for later complaints. */
  field: Field;
  id: string;
  identifier: string;
  glyph: string;
  name: Text;
  description: Text;
}

interface TypedEntry extends BaseEntry {
  type: string;
  sideName?: { side: string; name: Text };
  system: Record<string, unknown>;
}

export interface ItemEntry extends TypedEntry {
  documentName: "Item";
}

export interface ActorEntry extends TypedEntry {
  documentName: "Actor";
  /** The token's width and height, in squares. */
  size: number;
  disposition: (typeof DISPOSITIONS)[number];
  /** Whether its tokens share the one actor. */
  linked: boolean;
  items: ItemEntry[];
  /** Copies of other packs' items; see kits.ts. */
  kit: ItemEntry[];
}

export interface TableEntry extends BaseEntry {
  documentName: "RollTable";
  formula: string;
  rows: Row[];
}

export type Entry = ItemEntry | ActorEntry | TableEntry;

const BASE_KEYS = ["id", "identifier", "icon", "name", "description"];
const TYPED_KEYS = [...BASE_KEYS, "type", "system"];
const GENERATED_KEYS = ["identifier", "description", "translations"];
const SIDES = ["equestria", "imperium"];
const DISPOSITIONS = ["neutral", "hostile", "friendly"] as const;

export function readEntry(field: Field, documentName: Entry["documentName"], manifest: Manifest): Entry {
  return { Item: readItem, Actor: readActor, RollTable: readTable }[documentName](field, manifest);
}

/** An entry, followed by the items that it carries. */
export function withEmbedded(entry: Entry): Entry[] {
  return entry.documentName === "Actor" ? [entry, ...entry.items] : [entry];
}

function readItem(field: Field, manifest: Manifest): ItemEntry {
  field.keys(TYPED_KEYS, ["sideName"]);
  return { documentName: "Item", ...readTyped(field, manifest.subtypes.Item) };
}

function readActor(field: Field, manifest: Manifest): ActorEntry {
  field.keys(TYPED_KEYS, ["size", "disposition", "linked", "items", "kit"]);
  const sizeField = field.get("size");
  const size = sizeField.present ? sizeField.integer() : 1;
  if (size < 1) sizeField.fail("must be at least 1");
  const disposition = field.get("disposition");
  const items = field.get("items").list();
  return {
    documentName: "Actor",
    ...readTyped(field, manifest.subtypes.Actor),
    size,
    disposition: disposition.present ? disposition.oneOf(DISPOSITIONS) : "neutral",
    linked: field.get("linked").flag(),
    items: items.map((item) => readItem(item, manifest)),
    kit: [],
  };
}

function readTable(field: Field): TableEntry {
  field.keys([...BASE_KEYS, "formula", "rows"]);
  const formula = readFormula(field.get("formula"));
  return { documentName: "RollTable", ...readBase(field), formula, rows: readRows(field.get("rows"), formula) };
}

function readTyped(field: Field, subtypes: readonly string[]): TypedEntry {
  const system = field.get("system");
  const generated = GENERATED_KEYS.find((key) => system.get(key).present);
  if (generated) system.fail(`"${generated}" is filled in by the builder`);
  const sideName = field.get("sideName");
  return {
    ...readBase(field),
    type: field.get("type").oneOf(subtypes),
    system: system.record(),
    ...(sideName.present && {
      sideName: { name: readText(sideName, ["side"]), side: sideName.get("side").oneOf(SIDES) },
    }),
  };
}

function readBase(field: Field): BaseEntry {
  return {
    field,
    id: readId(field.get("id")),
    identifier: readIdentifier(field.get("identifier")),
    glyph: readGlyph(field.get("icon")),
    name: readText(field.get("name")),
    description: readText(field.get("description")),
  };
}
