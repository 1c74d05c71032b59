import { editEffect, removeEffect, set } from "../../core/changes";
import type { Effect } from "../../core/effects";
import { amountOf, readFormula } from "../../core/formula";
import type { Rule } from "../../core/rule";
import { say } from "../../core/text";
import { heal, type Rolled, rollFormula, wound } from "../harm";
import { bodyOf, isWeapon, type JunkEntity, type JunkRun, type Stat, STATS } from "../state";
import { currentStat, statLabel } from "../stats";
import type { Invocation } from "./invocation";
import { putOnLasting, putOnRepeats } from "./lasting";
import { type INSTANT_KINDS, isInstant, type Step } from "./vocabulary";

type Instant = (run: JunkRun, invocation: Invocation, step: Step, entity: JunkEntity) => Promise<void> | void;

export function rollAmount(run: JunkRun, { values, label, user }: Invocation, { amount }: Step): Promise<Rolled> {
  const labels = { P: statLabel("presence", run.world.entities.get(user)?.side) };
  return rollFormula(run, "damage", readFormula(amount), values, { constant: label, labels });
}

const isLoss = ({ kind, value }: Rule): boolean => kind === "stat" && value < 0;

/** The effects that lower a stat. A critical wound's penalty isn't included: it ends only with the wound. */
const lossesOf = ({ effects }: JunkEntity): Effect[] =>
  effects.filter((e) => e.group !== "critical" && e.rules.some(isLoss));

export const lostStats = (entity: JunkEntity): Stat[] =>
  STATS.filter((stat) => lossesOf(entity).some(({ rules }) => rules.some((r) => isLoss(r) && r.scope === stat)));

/** Restores one point of the stat `wanted`, or else of the first stat that the patient has lost. */
export function restorePoint(run: JunkRun, patient: JunkEntity, wanted: string): void {
  const lost = lostStats(patient);
  const stat = lost.find((each) => each === wanted) ?? lost[0];
  const isIt = (rule: Rule): boolean => isLoss(rule) && rule.scope === stat;
  const effect = lossesOf(patient).find(({ rules }) => rules.some(isIt));
  if (!stat || !effect) return;
  const rules = effect.rules.flatMap((r) => (isIt(r) ? (r.value < -1 ? [{ ...r, value: r.value + 1 }] : []) : [r]));
  run.change(rules.length ? editEffect(patient, effect, { rules }) : removeEffect(patient, effect));
  run.note(say("Line.restored", { name: patient.name, stat: statLabel(stat, patient.side) }), "good");
}

export const TEMPORARY_CRITICAL = "temporary-critical";

/** Ends up to `most` effects, permanent ones last. `what` is a condition, a talent's identifier, or a group. */
export function endNamed(run: JunkRun, entity: JunkEntity, what: string, most: number): void {
  const isNamed = ({ group, status, until }: Effect): boolean =>
    what === TEMPORARY_CRITICAL
      ? group === "critical" && until !== "removed"
      : what !== "" && [group, status].includes(what);
  const permanence = ({ until }: Effect): number => Number(until === "removed");
  const named = entity.effects.filter(isNamed).sort((a, b) => permanence(a) - permanence(b));
  run.endEffects(entity, (effect) => named.slice(0, most).includes(effect));
}

const INSTANTS: Record<(typeof INSTANT_KINDS)[number], Instant> = {
  async heal(run, invocation, step, entity) {
    if (entity.type !== "cover") heal(run, entity, await rollAmount(run, invocation, step));
  },
  async damage(run, invocation, step, entity) {
    const { terms, total } = await rollAmount(run, invocation, step);
    const own =
      entity.type === "character" ? currentStat(entity, "endurance") : entity.type === "vehicle" ? entity.endurance : 0;
    const endurance = step.scope === "unreduced" ? 0 : own;
    if (endurance) terms.push({ label: statLabel("endurance"), value: -endurance });
    wound(run, entity, entity.name, { terms, total: total - endurance });
  },
  restore(run, { values, choice }, { amount }, entity) {
    for (let point = 0; point < amountOf(amount, values); point++) restorePoint(run, entity, choice);
  },
  end(run, { values }, { scope, amount }, entity) {
    endNamed(run, entity, scope, amount ? amountOf(amount, values) : Infinity);
  },
  /** A weapon stops working; a vehicle takes the amount as damage. */
  async jam(run, invocation, step, entity) {
    const body = bodyOf(run.world, entity);
    if (body.type === "vehicle") {
      wound(run, body, body.name, await rollAmount(run, invocation, step));
      return;
    }
    const weapon = body.type === "character" && body.items.filter(isWeapon).find(({ id }) => id === invocation.choice);
    if (!weapon) return;
    run.change(set(weapon, "jammed", true));
    run.note(say("Line.jammed", { what: weapon.label }), "bad");
  },
};

/** A step for each turn starts to repeat on a success. */
const follows = ({ after }: Step, result: string): boolean => (after === "each-turn" ? "success" : after) === result;

async function deliver(run: JunkRun, invocation: Invocation, entity: JunkEntity, steps: Step[]): Promise<void> {
  const repeats = steps.filter(({ kind, after }) => isInstant(kind) && after === "each-turn");
  for (const step of steps)
    if (isInstant(step.kind) && !repeats.includes(step)) await INSTANTS[step.kind](run, invocation, step, entity);
  if (entity.type === "character") putOnRepeats(run, invocation, entity, repeats);
  const lasting = steps.filter(({ kind }) => !isInstant(kind));
  putOnLasting(run, invocation, entity, lasting);
}

export function deliverToTarget(
  run: JunkRun,
  invocation: Invocation,
  target: JunkEntity,
  after = "success",
): Promise<void> {
  const steps = invocation.steps.filter((step) => step.on === "target" && follows(step, after));
  return run.keepingSecret(target, () => deliver(run, invocation, target, steps));
}

export function deliverToUser(
  run: JunkRun,
  invocation: Invocation,
  user: JunkEntity,
  after = "success",
): Promise<void> {
  const steps = invocation.steps.filter((step) => step.on !== "target" && follows(step, after));
  return deliver(run, invocation, user, steps);
}

const FUMBLE_AT = 4;

export async function deliverFailure(
  run: JunkRun,
  invocation: Invocation,
  user: JunkEntity,
  targets: readonly JunkEntity[],
  failedBy: number,
): Promise<void> {
  for (const after of failedBy >= FUMBLE_AT ? ["failure", "fumble"] : ["failure"]) {
    await deliverToUser(run, invocation, user, after);
    for (const target of targets) await deliverToTarget(run, invocation, target, after);
  }
}
