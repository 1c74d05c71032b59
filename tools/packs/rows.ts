import { z } from "zod";
import type { Location } from "./location.ts";
import { bilingual, documentId, integer, mapping, matching } from "./schemas.ts";

const D66 = "1d6*10+1d6";
const TWO_D6 = "2d6";
const BAD_RANGE = "must be [low, high], with 1 <= low <= high";

export const tableFormula = matching(
  /^(1d[1-9]\d*|1d6\*10\+1d6|2d6)$/,
  `one die, such as 1d20, or ${D66}, or ${TWO_D6}`,
);

export const tableRow = z.strictObject({
  id: documentId,
  range: z.tuple([integer, integer], BAD_RANGE).refine(([low, high]) => low >= 1 && low <= high, BAD_RANGE),
  name: bilingual,
  description: bilingual,
  mechanics: mapping.default({}),
});

export type Row = z.output<typeof tableRow> & { location: Location };

/** Fails unless the rows cover each total of the formula once, in rising order, and no other number. */
export function checkRanges(rows: readonly Row[], formula: string, location: Location): void {
  const totals = totalsOf(formula);
  let covered = 0;
  for (const row of rows) {
    const [low, high] = row.range;
    const impossible = row.range.find((bound) => !totals.includes(bound));
    if (impossible !== undefined) row.location.fail(`${impossible} cannot be rolled on ${formula}`);
    const [first, last] = [totals.indexOf(low), totals.indexOf(high)];
    if (first > covered) row.location.fail(`gap: no row before this one covers ${totals[covered]}`);
    if (first < covered) row.location.fail(`overlap: an earlier row covers ${low}`);
    // A row's weight is the width of its range, which would overstate one that skips from 16 to 21.
    if (last - first !== high - low) row.location.fail(`the range spans numbers that cannot be rolled on ${formula}`);
    covered = last + 1;
  }
  if (covered < totals.length) location.fail(`gap: no row covers ${totals[covered]}`);
}

function totalsOf(formula: string): number[] {
  const faces = (length: number) => Array.from({ length }, (_, index) => index + 1);
  if (formula === D66) return faces(6).flatMap((tens) => faces(6).map((units) => tens * 10 + units));
  if (formula === TWO_D6) return faces(12).slice(1);
  return faces(Number(formula.slice("1d".length)));
}
