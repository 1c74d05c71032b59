import { forRounds, lasting, untilEndOfTurn } from "../core/durations";
import { causedBy, type Duration, type EffectDraft } from "../core/effects";
import type { Run } from "../core/run";
import type { Entity, World } from "../core/state";
import { say } from "../core/text";
import { AFFLICTIONS } from "./table";

export const CONDITION_DURATIONS = ["removed", "end-of-turn", "save-ends", "rounds", "battle"] as const;

/** A duration in rounds counts the source's turns, or the victim's if there is no source. */
export function conditionDuration(
  world: World,
  until: (typeof CONDITION_DURATIONS)[number],
  victim: Entity,
  source: Entity | undefined,
  rounds: number,
): Duration {
  if (until === "end-of-turn") return untilEndOfTurn(victim.ref);
  return until === "rounds" ? forRounds(world, (source ?? victim).ref, rounds) : lasting(until);
}

export function statusEffect(status: string, source?: Entity): Omit<EffectDraft, "data"> {
  return { key: status, status, label: say(`Status.${status}.name`), icon: `status/${status}`, ...causedBy(source) };
}

export function afflict(run: Run, victim: Entity, status: string, source?: Entity, more?: Partial<EffectDraft>): void {
  if (AFFLICTIONS[status]?.sourced) run.removeEffects(victim, (effect) => effect.status === status);
  run.addEffect(victim, { ...statusEffect(status, source), ...more });
  run.note(say("Line.gains", { name: victim.name, effect: say(`Status.${status}.name`) }), "bad");
}
