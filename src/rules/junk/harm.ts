import { granted } from "../conditions/active-rules";
import { count } from "../core/changes";
import type { Purpose } from "../core/dice";
import { type Formula, readFormula, type Variable, type Variables, variableValue } from "../core/formula";
import { sum } from "../core/odds";
import type { Die, Term } from "../core/outcome";
import { defineReckoning } from "../core/reckonings";
import { totalOfDice } from "../core/run";
import type { Ref } from "../core/state";
import { say, type Text } from "../core/text";
import { D10 } from "./check";
import { type Body, characterAt, type JunkEntity, type JunkRun } from "./state";
import { isDead, statLabel, variablesOf } from "./stats";

/** A number with the steps that made it. */
export interface Rolled {
  terms: Term[];
  total: number;
}

const variableLabel = (name: Variable): Text =>
  ({
    C: statLabel("combat"),
    E: statLabel("endurance"),
    P: statLabel("presence"),
    X: say("Term.excess"),
    K: say("Term.criticalWounds"),
  })[name];

interface RollOptions {
  /** Rolls the dice twice and keeps the better. */
  tearing?: boolean;
  /** What the formula's plain number is called. */
  constant?: Text;
  labels?: Partial<Record<Variable, Text>>;
}

export async function rollFormula(
  run: JunkRun,
  purpose: Purpose,
  formula: Formula,
  values: Variables,
  { tearing = false, constant = "", labels = {} }: RollOptions = {},
): Promise<Rolled> {
  const throwDice = async (): Promise<Die[]> => {
    const thrown: Die[] = [];
    for (const { count: dice, faces } of formula.dice) thrown.push(...(await run.roll(purpose, dice, faces)));
    return thrown;
  };
  const first = await throwDice();
  const second = tearing ? await throwDice() : [];
  const worse = totalOfDice(second) > totalOfDice(first) ? first : second;
  const dice = [...first, ...second].map((die) => (worse.includes(die) ? { ...die, dropped: true } : die));
  const numbers = [
    ...formula.variables.map((each) => ({
      label: labels[each.name] ?? variableLabel(each.name),
      value: variableValue(each, values),
    })),
    ...(formula.constant ? [{ label: constant, value: formula.constant }] : []),
  ];
  return {
    terms: [...(dice.length ? [{ label: tearing ? say("Trait.tearing.name") : "", dice }] : []), ...numbers],
    total: totalOfDice(dice) + sum(numbers.map(({ value }) => value)),
  };
}

/** Deals one loss, from which all reductions have been taken. `part` is where a called shot struck. */
export function wound(run: JunkRun, victim: JunkEntity, text: Text, { terms, total }: Rolled, part = ""): void {
  const n = Math.max(0, total);
  const unit = victim.type === "character" ? "wounds" : "damage";
  run.show({
    text,
    terms,
    total: n,
    verdict: say(n ? `Verdict.${unit}` : "Verdict.unharmed", { n }),
    tone: n ? "harm" : "",
  });
  const loss = victim.type === "cover" ? count(victim, "wear", n) : count(victim, "wounds", n);
  run.change({ ...loss, ...(part && { part }) });
}

export const flat = (total: number, label: Text = ""): Rolled => ({ terms: [{ label, value: total }], total });

export interface Healing extends Rolled {
  patient: Ref;
  wasDead: boolean;
}

export const HEALING = defineReckoning<Healing>("heal");

export function heal(run: JunkRun, patient: Body, { terms, total }: Rolled): void {
  const healing: Healing = { patient: patient.ref, wasDead: isDead(patient), terms, total };
  HEALING.record(run, healing, () => {
    const n = Math.max(0, Math.min(total, patient.state.wounds));
    run.show({ text: patient.name, terms, total, verdict: say("Verdict.healed", { n }), tone: "good" });
    run.change(count(patient, "wounds", -n));
  });
}

export async function fall(run: JunkRun, faller: Body, levels: number): Promise<void> {
  if (levels <= 0) return;
  const dice = await run.roll("damage", levels, D10);
  run.change(count(faller, "altitude", -levels));
  wound(run, faller, say("Line.falls", { name: faller.name, n: levels }), {
    terms: [{ label: "", dice }],
    total: totalOfDice(dice),
  });
}

/** Deals bleeding damage to those who exerted themselves, once an action. The actor's own loss is a cost. */
export async function bleed(run: JunkRun, actor: Ref): Promise<void> {
  for (const ref of run.exerted) {
    const bleeder = characterAt(run.world, ref);
    if (!bleeder || !granted(bleeder, "bleeds")) continue;
    const formula = readFormula(run.world.settings.junkBleeding);
    const { terms, total } = await rollFormula(run, "bleed", formula, variablesOf(run.world, bleeder));
    const { level } = bleeder;
    const loss = {
      terms: [...terms, ...(level ? [{ label: say("Term.level"), value: level }] : [])],
      total: total + level,
    };
    const lose = (): void => wound(run, bleeder, say("Line.bleeds", { name: bleeder.name }), loss);
    if (ref === actor) run.asCost(lose);
    else lose();
  }
  run.exerted.clear();
}
