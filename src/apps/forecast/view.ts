import { kindsOf } from "../../autopilot/forecast/recount";
import { MOST_RUNS, USUAL_RUNS } from "../../autopilot/forecast/runs";
import { intervalOf } from "../../autopilot/forecast/summary";
import { t } from "../../foundry/i18n";
import { TACTICS } from "../../rules/core/tactics";
import { signed } from "../../rules/core/text";
import type { Context } from "../windows/base";
import { chancesView, fallsView, lengthView, wholePercent } from "./charts";
import { labelOfSide } from "./names";
import type { ForecastSession } from "./session";
import { unusedView } from "./unused";

/** It names a favourite only if that side's margin is clear of the next best result's. */
function verdictOf({ lineup, summary, isRunning }: ForecastSession): { side: string; headline: string } {
  const { runs, wins, draws } = summary;
  const results = [...lineup.sides.map((side) => ({ side, count: wins.get(side) ?? 0 })), { side: "", count: draws }];
  const [best, next] = results.sort((a, b) => b.count - a.count);
  if (!runs || !best || !next) return { side: "", headline: t(isRunning ? "Forecast.starting" : "Forecast.noRuns") };
  if (intervalOf(best.count, runs).low <= intervalOf(next.count, runs).high)
    return { side: "", headline: t("Forecast.tooClose") };
  const chance = wholePercent(best.count / runs);
  const { side } = best;
  return {
    side,
    headline: side ? t("Forecast.ahead", { side: labelOfSide(side), chance }) : t("Forecast.drawn", { chance }),
  };
}

/** The tactics and the steppers of each side. */
function sidesView(session: ForecastSession) {
  const { table, whatIf } = session;
  const kinds = kindsOf(table);
  return table.sides.map((side) => {
    const chosen = whatIf.tactics[side];
    const name = labelOfSide(side);
    return {
      side,
      name,
      label: t("Forecast.tacticsOf", { side: name }),
      hint: chosen ? t(`Tactics.${chosen}.text`) : "",
      tactics: TACTICS.map((id) => ({ id, name: t(`Tactics.${id}.name`), selected: id === chosen })),
      kinds: kinds
        .filter((kind) => kind.side === side)
        .map(({ id, name, members }) => {
          const count = whatIf.counts.get(id) ?? members.length;
          const change = count === members.length ? "" : signed(count - members.length);
          const [fewer, more] = [t("Forecast.fewer", { name }), t("Forecast.more", { name })];
          return { id, name, img: members[0]?.img, count, change, fewer, more, isLeast: !session.stepped(id, -1) };
        }),
    };
  });
}

/** The label of the button that plays on. Empty if there can be no more runs. */
function goingOn({ summary: { runs }, wanted }: ForecastSession): string {
  if (runs < wanted) return t("Forecast.resume");
  return runs < MOST_RUNS ? t("Forecast.moreRuns", { n: USUAL_RUNS }) : "";
}

export function forecastView(session: ForecastSession): Context {
  const { lineup, summary, earlier, wanted, isRunning, fault } = session;
  const { runs } = summary;
  const sides = sidesView(session);
  const scene = game.scenes.get(lineup.setup.scene)?.name ?? "";
  const state = isRunning ? "running" : runs < wanted ? "stopped" : "done";
  return {
    verdict: verdictOf(session),
    source: t(`Forecast.Source.${lineup.source}`, { scene, round: lineup.setup.combat.round }),
    progress: { runs, wanted, text: t(`Forecast.Progress.${state}`, { n: runs, wanted }) },
    state,
    goingOn: isRunning ? "" : goingOn(session),
    fault: fault && t("Forecast.fault", { error: fault }),
    leftOut: lineup.leftOut ? t("Forecast.leftOut", { n: lineup.leftOut }) : "",
    chances: chancesView(lineup, summary, earlier?.summary ?? null),
    duration: lengthView(summary),
    falls: fallsView(lineup, summary, earlier),
    unused: unusedView(lineup, summary),
    hasRuns: runs > 0,
    sides,
    isChanged: sides.some(({ hint, kinds }) => hint || kinds.some(({ change }) => change)),
  };
}
