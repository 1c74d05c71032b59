import type { Contender, Lineup } from "../../autopilot/forecast/lineup";
import { intervalOf, type Summary } from "../../autopilot/forecast/summary";
import { t } from "../../foundry/i18n";
import { firstThose } from "../../rules/core/lists";
import { signed } from "../../rules/core/text";
import { nameOfContender, labelOfSide } from "./names";
import type { Earlier } from "./session";

/** A histogram with more columns than this labels only every fifth. */
const MOST_LABELLED = 12;
/** So that a short fight's columns are not as wide as the chart. */
const FEWEST_COLUMNS = 6;

const pointsOf = (share: number): number => Math.round(share * 100);

/** Whole points, since the margin is wider than one. It shows 0 or 100 only for what happened never or always. */
export function wholePercent(share: number): string {
  const points = pointsOf(share);
  if (points === 0 && share > 0) return "<1%";
  return points === 100 && share < 1 ? ">99%" : `${points}%`;
}

/** A share of the runs as a bar. */
const barOf = (summary: Summary, count = 0) => ({
  width: summary.shareOf(count) * 100,
  text: summary.runs ? wholePercent(summary.shareOf(count)) : "…",
});

/** How a share has moved since the last change. */
function moveOf(now: number, before: number) {
  const by = pointsOf(now) - pointsOf(before);
  return {
    at: before * 100,
    text: t("Forecast.was", { chance: wholePercent(before) }),
    by: by ? signed(by) : "",
    icon: by > 0 ? "arrow-up" : "arrow-down",
  };
}

/** Each side's chance, and that of a draw if there has been one. */
export function chancesView({ sides }: Lineup, summary: Summary, earlier: Summary | null) {
  const rowOf = (side: string, name: string, countIn: (summary: Summary) => number) => {
    const count = countIn(summary);
    const { low, high } = intervalOf(count, summary.runs);
    const ends = { low: Math.floor(low * 100), high: Math.ceil(high * 100) };
    return {
      ...barOf(summary, count),
      side,
      name,
      margin: summary.runs > 0 && { ...ends, text: t("Forecast.margin", ends) },
      move: summary.runs > 0 && earlier && moveOf(summary.shareOf(count), earlier.shareOf(countIn(earlier))),
    };
  };
  return [
    ...sides.map((side) => rowOf(side, labelOfSide(side), ({ wins }) => wins.get(side) ?? 0)),
    ...(summary.draws || earlier?.draws ? [rowOf("", t("Forecast.draw"), ({ draws }) => draws)] : []),
  ];
}

export function lengthView(summary: Summary) {
  const { lengths, runs } = summary;
  const [first, last] = [lengths[0] ? 0 : 1, Math.max(FEWEST_COLUMNS, lengths.length - 1)];
  const [tallest, isCrowded] = [Math.max(1, ...lengths), last > MOST_LABELLED];
  const columns = Array.from({ length: last - first + 1 }, (_, index) => {
    const [n, count = 0] = [first + index, lengths[first + index]];
    const chance = wholePercent(summary.shareOf(count));
    return {
      height: (count / tallest) * 100,
      label: isCrowded && n % 5 && n !== first ? "" : n,
      chance: count && (!isCrowded || n === lengths.indexOf(tallest)) ? chance : "",
      text: t("Forecast.lasts", { n, chance }),
    };
  });
  const usual = { from: summary.roundsWithin(0.05), to: summary.roundsWithin(0.95) };
  const mean = Math.round(summary.meanRounds * 10) / 10;
  return { columns, text: runs ? t("Forecast.usualLength", { ...usual, mean }) : "" };
}

/** Each fighter's chance to fall, by side, with the players' characters first. */
export function fallsView({ sides, contenders }: Lineup, summary: Summary, earlier: Earlier | null) {
  const wereThere = new Set(earlier?.lineup.contenders.map(({ ref }) => ref));
  const rowOf = (contender: Contender) => {
    const { ref, img, isOut } = contender;
    const count = summary.falls.get(ref);
    const before = summary.runs > 0 && wereThere.has(ref) && earlier?.summary;
    return {
      ...barOf(summary, count),
      img,
      name: nameOfContender(contender),
      isOut,
      move: before && moveOf(summary.shareOf(count), before.shareOf(before.falls.get(ref))),
    };
  };
  const ordered = firstThose(contenders, ({ kind }) => !kind);
  return sides.map((side) => ({
    side,
    name: labelOfSide(side),
    rows: ordered.filter((each) => each.side === side).map(rowOf),
  }));
}
