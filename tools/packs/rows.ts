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

const D66 = "1d6*10+1d6";
const TWO_D6 = "2d6";

export function readFormula(field: Field): string {
  return (
    [D66, TWO_D6].find((each) => each === field.value) ??
    field.matching(/^1d[1-9]\d*$/, `one die, such as 1d20, or ${D66}, or ${TWO_D6}`)
  );
}

/** Reads a table's rows, which must cover each total of its formula once, in rising order, and no other number. */
export function readRows(field: Field, formula: string): Row[] {
  const rows = field.list().map(readRow);
  const totals = totalsOf(formula);
  let covered = 0;
  for (const row of rows) {
    const [low, high] = row.range;
    const impossible = row.range.find((bound) => !totals.includes(bound));
    if (impossible !== undefined) row.field.fail(`${impossible} cannot be rolled on ${formula}`);
    const [first, last] = [totals.indexOf(low), totals.indexOf(high)];
    if (first > covered) row.field.fail(`gap: no row before this one covers ${totals[covered]}`);
    if (first < covered) row.field.fail(`overlap: an earlier row covers ${low}`);
    // A row's weight is the width of its range, which would overstate one that skips from 16 to 21.
    if (last - first !== high - low) row.field.fail(`the range spans numbers that cannot be rolled on ${formula}`);
    covered = last + 1;
  }
  if (covered < totals.length) field.fail(`gap: no row covers ${totals[covered]}`);
  return rows;
}

function totalsOf(formula: string): number[] {
  const faces = (length: number) => Array.from({ length }, (_, index) => index + 1);
  if (formula === D66) return faces(6).flatMap((tens) => faces(6).map((units) => tens * 10 + units));
  if (formula === TWO_D6) return faces(12).slice(1);
  return faces(Number(formula.slice("1d".length)));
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
