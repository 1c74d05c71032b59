import type { Run } from "../core/run";
import type { Entity, World } from "../core/state";

export function holderOf<E extends Entity>(world: World<E>, victim: Entity): E | undefined {
  return world.entities.get(victim.effects.find(({ status }) => status === "grabbed")?.source ?? "");
}

export function victimOf<E extends Entity>(world: World<E>, holder: Entity): E | undefined {
  return [...world.entities.values()].find(({ effects }) =>
    effects.some(({ status, source }) => status === "grabbed" && source === holder.ref),
  );
}

/** No larger than the holder, or up to his Might when that is 2 or more. */
export const canHold = (holder: Entity, might: number, victim: Entity): boolean =>
  victim.size <= Math.max(holder.size, might >= 2 ? might : 0);

export function endGrab(run: Run, victim: Entity): void {
  run.endEffects(victim, ({ status }) => status === "grabbed");
}
