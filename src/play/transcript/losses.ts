// Wounds, damage and stress in words.
import { formatNumber, hasPhrase, t, translate } from "../../foundry/i18n";
import type { Line } from "../../rules/core/outcome";
import type { Text, TextArgs } from "../../rules/core/text";
import { subjectOf } from "../cards/censor";
import { argsOf, keyOf } from "./deeds";
import { firstPhrase } from "./wording";

const UNHARMED = "Verdict.unharmed";

/** What one creature loses from one cause, like the hits of a burst. */
export type Loss = [Line, ...Line[]];

const unitOf = ({ verdict }: Line): string => (keyOf(verdict) === UNHARMED ? "" : keyOf(verdict));

export const isLoss = (line: Line): boolean =>
  !!subjectOf(line.text) && (keyOf(line.verdict) === UNHARMED || hasPhrase(`Post.Amount.${keyOf(line.verdict)}`));

export const isHit = ({ text }: Line): boolean => ["Line.hit", "Line.hitIn"].includes(keyOf(text));

/** Whether the line is one more hit on the same creature. */
export const addsTo = (loss: Loss, line: Line): boolean =>
  isLoss(line) &&
  loss.every(
    (each) =>
      isHit(each) &&
      translate(each.text) === translate(line.text) &&
      (!unitOf(each) || !unitOf(line) || unitOf(each) === unitOf(line)),
  );

/** Like "5 wounds (3 + 2)". Empty for no harm. */
function amountOf(loss: Loss): string {
  const unit = loss.map(unitOf).find(Boolean);
  if (!unit) return "";
  const parts = loss.map(({ verdict }) => Number(argsOf(verdict).n ?? 0));
  const amount = t(`Post.Amount.${unit}`, { n: parts.reduce((sum, n) => sum + n) });
  return parts.length > 1 ? `${amount} (${parts.map(formatNumber).join(" + ")})` : amount;
}

function argsFor(loss: Loss) {
  const [{ text }] = loss;
  const amount = amountOf(loss);
  const { part } = argsOf(text);
  return {
    name: subjectOf(text) ?? "",
    amount,
    takes: t(amount ? "Post.takes" : "Post.takesNone", { amount }),
    place: part ? t("Post.place", { part }) : "",
  };
}

/** Ends an attack's sentence: "… and hits twice: 5 wounds (3 + 2)". */
export function hitsInWords(attack: TextArgs, loss: Loss): string {
  const args = argsFor(loss);
  const n = loss.length;
  const times = n > 1 ? t(n === 2 ? "Post.twice" : "Post.times", { n }) : "";
  return t(args.amount ? "Post.hits" : "Post.hitsInVain", { ...attack, ...args, times });
}

/** The loss in one of the phrases that tell of a defended blow. */
export const defendedInWords = (how: string, loss: Loss, target: Text): string =>
  t(`Post.Defended.${how}`, { ...argsFor(loss), target });

export const isHarmless = (loss: Loss): boolean => !amountOf(loss);

export function lossInWords(loss: Loss): string {
  const [{ text }] = loss;
  const cause = Array.isArray(text) ? text.slice(1) : [];
  const args = { ...argsOf(text), ...argsFor(loss), cause };
  return firstPhrase([`Loss.${keyOf(text)}`], args) ?? t(cause.length ? "Post.lossFrom" : "Post.loss", args);
}
