import type { Field } from "./field.ts";
import { readId } from "./names.ts";
import { readText, type Text } from "./text.ts";

export interface Row {
  field: Field;
  id: string;
  range: [low: number, high: number];
  name: Text;
  description: Text;
  mechanics: Record<string, unknown>;
}

/** Reads a table's rows, which must cover each face of its die once, in rising order. */
export function readRows(field: Field, faces: number): Row[] {
  const rows = field.list().map(readRow);
  let next = 1;
  for (const row of rows) {
    const [low, high] = row.range;
    if (low > next) row.field.fail(`gap: no row before this one covers ${next}`);
    if (low < next) row.field.fail(`overlap: an earlier row covers ${low}`);
    if (high > faces) row.field.fail(`${high} cannot be rolled on 1d${faces}`);
    next = high + 1;
  }
  if (next <= faces) field.fail(`gap: no row covers ${next}`);
  return rows;
}

function readRow(field: Field): Row {
  field.keys(["id", "range", "name", "description"], ["mechanics"]);
  const mechanics = field.get("mechanics");
  return {
    field,
    id: readId(field.get("id")),
    range: readRange(field.get("range")),
    name: readText(field.get("name")),
    description: readText(field.get("description")),
    mechanics: mechanics.present ? mechanics.record() : {},
  };
}

function readRange(field: Field): Row["range"] {
  const [low, high, ...rest] = field.list().map((bound) => bound.integer());
  if (low === undefined || high === undefined || rest.length > 0 || low < 1 || low > high) {
    field.fail("must be [low, high], with 1 <= low <= high");
  }
  return [low, high];
}
