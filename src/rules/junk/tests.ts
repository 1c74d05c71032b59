import { modifiersFromRules } from "../conditions/roll-modifiers";
import type { Purpose } from "../core/dice";
import { hasStatus } from "../core/effects";
import { modifier, type Modifier, settleModifiers, totalOf } from "../core/modifiers";
import type { Term, TestResult } from "../core/outcome";
import type { TestPreview } from "../core/plan";
import { tally } from "../core/tallies";
import { say, type Text } from "../core/text";
import { castOdds, checkOdds, D10, judgeCast, judgeCheck, type Verdict } from "./check";
import type { JunkOptions } from "./options";
import { type Character, isCharacter, type JunkEntity, type JunkRun, type JunkWorld, type Stat } from "./state";
import { isCritical, statLabel, statOf } from "./stats";
import { HARMED } from "./tallies";

export interface TestSpec {
  title: Text;
  stat: Stat;
  /** What kind of roll it is, for the scopes of rules. */
  tags: string[];
  /** The target, whose own effects may modify the roll. */
  aimedAt?: JunkEntity | undefined;
  /** Everyone that it is aimed at, when that is more than one. */
  targets?: readonly JunkEntity[];
  modifiers?: Modifier[];
  /** Effects that an earlier roll of the same action uses up. */
  spent?: readonly string[];
  /** Set for a cast. */
  threshold?: number;
}

export interface Test extends TestPreview {
  roller: Character;
  stat: Stat;
  threshold: number | undefined;
}

/** What a rule's `when` may ask about the roller and the targets. */
function factsOf(roller: Character, targets: readonly JunkEntity[]): string[] {
  const factions = targets.filter(isCharacter).map(({ faction }) => faction);
  const facts = {
    hated: roller.hates !== "" && factions.includes(roller.hates),
    harmed: targets.some(({ ref }) => tally(roller, HARMED.key(ref)) > 0),
    wounded: roller.state.wounds > 0 && !isCritical(roller),
    critical: isCritical(roller),
  };
  return [...factions, ...Object.entries(facts).flatMap(([fact, holds]) => (holds ? [fact] : []))];
}

export function prepareTest(world: JunkWorld, roller: Character, spec: TestSpec, options: JunkOptions = {}): Test {
  const { stat, threshold, aimedAt } = spec;
  const targets = spec.targets ?? (aimedAt ? [aimedAt] : []);
  const tags = ["any", stat, ...(stat === "presence" ? [] : ["physical"]), ...spec.tags, ...factsOf(roller, targets)];
  const offered = [
    ...(spec.modifiers ?? []),
    ...modifiersFromRules(world, roller, tags, targets, aimedAt).filter((m) => !spec.spent?.includes(m.spends ?? "")),
    { ...modifier("bonus", say("Modifier.bonus"), options.bonus ?? 0), derived: true },
  ];
  const modifiers = settleModifiers(offered, options.off ?? [], world.settings.edgeStep);
  const value = statOf(world, roller, stat);
  const total = totalOf(modifiers);
  return {
    title: spec.title,
    base: { label: statLabel(stat, roller.side), value },
    modifiers,
    modifier: total,
    odds: threshold === undefined ? checkOdds(value + total) : castOdds(roller.psy, value + total, threshold),
    roller,
    stat,
    threshold,
  };
}

export const spentBy = (test: Test): string[] =>
  test.modifiers.flatMap(({ on, spends }) => (on && spends ? spends : []));

/** `sign` is −1 for a check, where all that helps is taken off the die. */
function termsOf({ base, modifiers }: Test, sign: number): Term[] {
  return [base, ...modifiers.filter(({ on }) => on)].map(({ label, value }) => ({ label, value: sign * value + 0 }));
}

function verdictText({ success, margin, failedBy }: Verdict): Text {
  if (!success) return say("Verdict.failure", { n: failedBy });
  return margin ? say("Verdict.special", { n: margin }) : say("Verdict.success");
}

async function rollCheck(run: JunkRun, test: Test, purpose: Purpose): Promise<Verdict> {
  const check = { stat: test.base.value, bonus: test.modifier };
  const [result = D10] = await run.chance.roll({ purpose, count: 1, faces: D10, check });
  const score = check.stat + check.bonus;
  const verdict = judgeCheck(result, score);
  const forced = verdict.success !== result <= score;
  run.show({
    text: test.title,
    terms: [
      { label: forced ? say(`Term.natural${result}`) : "", dice: [{ faces: D10, result }] },
      ...termsOf(test, -1),
    ],
    total: result - score,
    verdict: verdictText(verdict),
    tone: verdict.success ? "good" : "bad",
  });
  return verdict;
}

async function rollCast(run: JunkRun, test: Test, threshold: number): Promise<Verdict & { phenomenon: boolean }> {
  const bonus = test.base.value + test.modifier;
  const results = await run.chance.roll({
    purpose: "cast",
    count: Math.max(1, test.roller.psy),
    faces: D10,
    cast: { bonus, threshold },
  });
  const verdict = judgeCast(results, bonus, threshold);
  run.show({
    text: test.title,
    terms: [{ label: "", dice: results.map((result) => ({ faces: D10, result })) }, ...termsOf(test, 1)],
    total: threshold + verdict.margin - verdict.failedBy,
    verdict: verdictText(verdict),
    tone: verdict.success ? "good" : "bad",
  });
  return verdict;
}

/** Rolls a test. A `resist` roll is not one of the actor's own, and an unconscious roller fails it. */
export async function rollTest(run: JunkRun, test: Test, purpose: Purpose = "check"): Promise<TestResult> {
  if (purpose === "resist" && hasStatus(test.roller, "unconscious")) {
    run.show({ text: test.title, verdict: say("Verdict.unconscious"), tone: "bad" });
    return { modifier: test.modifier, odds: 0, phenomenon: false, success: false, margin: 0, failedBy: 1 };
  }
  const verdict =
    test.threshold === undefined ? await rollCheck(run, test, purpose) : await rollCast(run, test, test.threshold);
  const result = { modifier: test.modifier, odds: test.odds, phenomenon: false, ...verdict };
  const spend = (): unknown => run.removeEffects(test.roller, ({ id }) => spentBy(test).includes(id));
  if (purpose === "resist") spend();
  else {
    run.asCost(spend);
    run.outcome.tests.push(result);
  }
  if (test.stat !== "presence") run.exerted.add(test.roller.ref);
  return result;
}
