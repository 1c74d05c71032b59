import { memoized } from "../../rules/core/memo";
import type { Text } from "../../rules/core/text";
import { text } from "./fields";

const { fields } = foundry.data;

/** What every actor and item has, whether or not it came from a compendium. */
export const entrySchema = () => ({
  identifier: text(),
  description: new fields.HTMLField({ required: true, blank: true, initial: "" }),
  translations: new fields.ArrayField(
    new fields.SchemaField({ lang: text(), side: text(), name: text(), description: text() }),
  ),
});

export interface Translation {
  lang: string;
  side: string;
  name: string;
  description: string;
}

/**
 * Stock text follows the viewer's language. Text that a user has edited is shown as it is.
 * A `side` picks that side's own name for the entry, if it has one.
 */
export function inEveryLanguage(
  current: string,
  rows: readonly Translation[],
  part: "name" | "description",
  side = "",
): Text {
  if (!current || !rows.some((row) => row[part] === current)) return current;
  const texts: Record<string, string> = {};
  for (const row of rows) if (!row.side) texts[row.lang] = row[part];
  if (side) for (const row of rows) if (row.side === side && row[part]) texts[row.lang] = row[part];
  return { texts };
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", "#x27": "'", nbsp: " " };

export const withoutMarkup = memoized((html) =>
  html
    .replace(/<\/p>\s*/g, "\n")
    .replace(/<[^>]*>/g, "")
    .replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .trim(),
);

export function plainDescription(description: string, rows: readonly Translation[]): Text {
  const plainRows = rows.map((row) => ({ ...row, description: withoutMarkup(row.description) }));
  return inEveryLanguage(withoutMarkup(description), plainRows, "description");
}
