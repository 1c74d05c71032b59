// The dice and sums behind a deed, for the spoiler.
import { formatNumber, t, translate } from "../../foundry/i18n";
import type { Die, Line, Term } from "../../rules/core/outcome";
import { signed } from "../../rules/core/text";
import type { Deed } from "./deeds";
import { hasDice, isAside } from "./remarks";

/** Like "3d6 (6, 2, 1)". In a sum, a die that doesn't count is left out of the brackets. */
function diceInWords(dice: Die[], isSum: boolean): string {
  const faces = (some: Die[]): string => some.map(({ result }) => result).join(", ");
  const [kept, dropped] = [dice.filter((die) => !isSum || !die.dropped), dice.filter((die) => isSum && die.dropped)];
  const name = t("Dice", { count: kept.length, faces: dice[0]?.faces ?? 0 });
  return t(dropped.length ? "Post.Dice.betterOf" : "Post.Dice.rolled", {
    name,
    kept: faces(kept),
    dropped: faces(dropped),
  });
}

function termInWords({ label, dice, value, times }: Term, index: number, isSum: boolean): string {
  const number = value === undefined ? "" : index ? signed(value) : formatNumber(value);
  // A pool drops all but its sixes, and is no sum.
  const rolled = dice?.length ? diceInWords(dice, isSum && dice.some(({ dropped }) => !dropped)) : "";
  return [rolled && index ? `+${rolled}` : rolled, times === undefined ? number : `×${times}`, translate(label)]
    .filter(Boolean)
    .join(" ");
}

function lineInWords({ text, terms = [], total, verdict = "", details = [] }: Line): string {
  const isSum = terms.length > 1 && total !== undefined;
  const sum = terms.map((term, index) =>
    termInWords(term, index, isSum || terms.every(({ dice }) => dice?.[0]?.faces !== 6)),
  );
  const sources = details.filter((detail) => Array.isArray(detail)).map(translate);
  const working = [...sources.map((each) => `${each} →`), ...sum, ...(isSum ? [`= ${formatNumber(total)}`] : [])];
  return [translate(text), [working.join(" "), translate(verdict)].filter(Boolean).join(" → ")]
    .filter(Boolean)
    .join(": ");
}

/** A row for each roll or sum. A lone plain number is neither. */
export function diceOf({ who, lines }: Deed): string[] {
  let roller = translate(who);
  return lines.flatMap((line) => {
    if (line.heads) roller = translate(line.text);
    if (!hasDice(line) && (line.terms?.length ?? 0) < 2 && !isAside(line)) return [];
    const row = lineInWords(line);
    return roller && !row.startsWith(roller) ? `${roller} · ${row}` : row;
  });
}
