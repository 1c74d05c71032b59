import { RULING } from "../core/actions";
import type { Effect } from "../core/effects";
import { glyph } from "../core/icons";
import { MAX_NUMBER } from "../core/limits";
import { firstThose } from "../core/lists";
import { choicesOf, type Plan } from "../core/plan";
import type { Run } from "../core/run";
import { isCoverProp } from "../core/scenery";
import type { Entity } from "../core/state";
import { say, type Text } from "../core/text";
import { afflict, CONDITION_DURATIONS, conditionDuration } from "./afflict";
import { GRABBED, type Grabbing, obstaclesToGrab } from "./grab";
import { AFFLICTIONS } from "./table";

type Resolve = (run: Run) => void;

const MAX_ROUNDS = 999;

export function askAmount(plan: Plan, label: Text = say("Field.amount")): number | null {
  const amount = plan.number("amount", label);
  if (amount === undefined) return plan.need("Refusal.needAmount");
  return amount >= 0 && amount <= MAX_NUMBER ? amount : plan.impossible("Refusal.badAmount", { most: MAX_NUMBER });
}

/** What a condition needs to know of the target's ruleset. */
export interface Afflicting<E extends Entity, X> extends Grabbing<E, X> {
  /** The conditions and states that mean something in the ruleset. */
  statuses: string[];
}

export const AFFLICT = { group: RULING, icon: glyph("poison-bottle", "steel") };

export function planAffliction<E extends Entity, X>(
  plan: Plan<E, X>,
  target: E,
  rules: Afflicting<E, X>,
): Resolve | null {
  const { world } = plan;
  const choices = rules.statuses.map((value) => ({ value, label: say(`Status.${value}.name`) }));
  const status = plan.choose("condition", say("Field.condition"), choices)?.value ?? "";
  plan.notes.push(say(`Status.${status}.text`));
  plan.icon = `status/${status}`;
  const others = [...world.entities.values()].filter((each) => each !== target && !isCoverProp(each));
  const grabs = status === GRABBED;
  const candidates = grabs ? firstThose(others, (each) => !!rules.inReach(world, each, target)) : others;
  const source = plan.chooseEntity("source", say("Field.source"), candidates);
  if (grabs && source) {
    const { unable, busy, apart } = obstaclesToGrab(world, rules, source, target);
    for (const obstacle of [apart, busy]) if (obstacle) plan.refuse(obstacle.key, obstacle.args);
    if (unable || source === target) plan.impossible("Refusal.cannotHold", { holder: source.name });
  }
  if (AFFLICTIONS[status]?.sourced && !source) plan.need("Refusal.needSource");
  const until =
    plan.choose(
      "until",
      say("Field.until"),
      choicesOf("Lasts", CONDITION_DURATIONS),
      plan.options.rounds ? "rounds" : "removed",
    )?.value ?? "removed";
  const rounds = until === "rounds" ? (plan.number("rounds", say("Field.rounds"), 1) ?? 1) : 0;
  if (until === "rounds" && (rounds < 1 || rounds > MAX_ROUNDS))
    plan.impossible("Refusal.badRounds", { most: MAX_ROUNDS });
  return (run) => afflict(run, target, status, source, conditionDuration(world, until, target, source, rounds));
}

/** For a ruling about one effect: its button is on that effect's row, and not among the sheet's rulings. */
export const fromEffectRow = (): boolean => false;

export const CURE = { group: RULING, icon: glyph("health-normal", "steel"), offered: fromEffectRow };

/** `option` is an effect's id, or its key or status: that removes all of the kind. */
export function planCure(plan: Plan, target: Entity): Resolve | null {
  const wanted = plan.options.option ?? plan.options.condition ?? "";
  const isIt = ({ id, key, status }: Effect): boolean => wanted !== "" && [id, key, status].includes(wanted);
  if (!target.effects.some(isIt)) return plan.impossible("Refusal.noSuchEffect", { name: target.name });
  return (run) => void run.endEffects(target, isIt);
}
