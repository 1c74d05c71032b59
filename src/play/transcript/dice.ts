// The dice and sums behind a deed, for the spoiler.
import { formatNumber, t, translate } from "../../foundry/i18n";
import type { Die, Line, Term } from "../../rules/core/outcome";
import { signed } from "../../rules/core/text";
import type { Deed } from "./deeds";
import { hasDice, isAside } from "./remarks";

/** A pool marks all but its sixes as dropped. */
const isPool = (dice: Die[]): boolean =>
  dice.every(({ faces, result, dropped = false }) => faces === 6 && dropped === (result !== 6));

/** Like "3d6 (6, 2, 1)". */
function diceInWords(dice: Die[]): string {
  const faces = (some: Die[]): string => some.map(({ result }) => result).join(", ");
  const dropped = isPool(dice) ? [] : dice.filter((die) => die.dropped);
  const kept = dice.filter((die) => !dropped.includes(die));
  const args = { name: t("Dice", { count: kept.length, faces: dice[0]?.faces ?? 0 }), kept: faces(kept) };
  return dropped.length ? t("Post.Dice.betterOf", { ...args, dropped: faces(dropped) }) : t("Post.Dice.rolled", args);
}

const joined = (parts: (string | false)[], between: string): string => parts.filter(Boolean).join(between);

function termInWords({ label, dice = [], value, times }: Term, index: number): string {
  const rolled = dice.length > 0 && (index ? "+" : "") + diceInWords(dice);
  const number = value !== undefined && (index ? signed(value) : formatNumber(value));
  return joined([rolled, number, times !== undefined && `×${times}`, translate(label)], " ");
}

function lineInWords({ text, terms = [], total, verdict = "", details = [] }: Line): string {
  const sum = joined(
    [...terms.map(termInWords), terms.length > 1 && total !== undefined && `= ${formatNumber(total)}`],
    " ",
  );
  const sources = details.filter((detail) => Array.isArray(detail)).map(translate);
  return joined([translate(text), joined([...sources, sum, translate(verdict)], " → ")], ": ");
}

/** A row for each roll or sum. A lone plain number is neither. */
export function diceOf({ who, lines }: Deed): string[] {
  let roller = translate(who);
  return lines.flatMap((line) => {
    if (line.heads) roller = translate(line.text);
    if (!hasDice(line) && (line.terms?.length ?? 0) < 2 && !isAside(line)) return [];
    const row = lineInWords(line);
    return roller && !row.startsWith(`${roller} `) && !row.startsWith(`${roller}:`) ? `${roller} · ${row}` : row;
  });
}
