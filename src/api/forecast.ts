import { MOST_RUNS, USUAL_RUNS } from "../autopilot/forecast/runs";
import { Summary } from "../autopilot/forecast/summary";
import { inform, InputError } from "../foundry/i18n";
import { isRecord } from "../foundry/system";
import { rejectUnknownOptions } from "../play/actions/options";
import { readLineup } from "../play/forecast/reading";
import { randomSeed, runForecast } from "../play/forecast/running";
import type { Ref } from "../rules/core/state";
import { say } from "../rules/core/text";
import { descriptorById } from "../rulesets/registry";
import { readTactics } from "./tactics";

export interface Forecast {
  runs: number;
  /** Each side's share of the runs. With `draws`, they add up to 1. */
  wins: Record<string, number>;
  draws: number;
  /** The mean number of rounds played. */
  rounds: number;
  /** The share of the runs at whose end each fighter could fight no more. */
  falls: Record<Ref, number>;
}

function readWhole(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new InputError(say("Forecast.Refusal.notWhole", { name, min, max }));
}

/** Fights the scene in view many times in memory. It writes nothing. */
export async function forecast(options?: unknown): Promise<Forecast> {
  const given = options ?? {};
  if (!isRecord(given)) throw new InputError(say("Forecast.Refusal.notOptions"));
  rejectUnknownOptions(given, ["runs", "seed", "tactics"]);
  const runs = readWhole("runs", given.runs ?? USUAL_RUNS, 1, MOST_RUNS);
  const seed = readWhole("seed", given.seed ?? randomSeed(), Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

  const { ruleset, setup, sides, contenders, leftOut } = await readLineup();
  const tactics = readTactics(given.tactics ?? {}, (await descriptorById(ruleset).loadTactician()).sides);
  if (leftOut) inform(say("Forecast.leftOut", { n: leftOut }));
  const summary = new Summary();
  await runForecast({ setup, tactics }, summary, { runs, seed });
  return {
    runs,
    wins: Object.fromEntries(sides.map((side) => [side, summary.shareOf(summary.wins.get(side))])),
    draws: summary.shareOf(summary.draws),
    rounds: summary.meanRounds,
    falls: Object.fromEntries(contenders.map(({ ref }) => [ref, summary.shareOf(summary.falls.get(ref))])),
  };
}
