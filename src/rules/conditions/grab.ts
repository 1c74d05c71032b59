import { refsOf } from "../core/changes";
import type { Plan } from "../core/plan";
import type { Run } from "../core/run";
import type { Entity, World } from "../core/state";

export const GRABBED = "grabbed";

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

/** A ruleset's own test of it. Null when there is no map to tell. */
export type Adjacency<E extends Entity, X> = (world: World<E, X>, a: E, b: E) => boolean | null;

/** For a grab that is put on by hand. Sizes are left to whoever does that. */
export function checkHolder<E extends Entity, X>(
  plan: Plan<E, X>,
  holder: E,
  victim: E,
  adjacent: Adjacency<E, X>,
): void {
  const held = victimOf(plan.world, holder);
  if (adjacent(plan.world, holder, victim) === false)
    plan.refuse("Refusal.holderApart", { holder: holder.name, name: victim.name });
  if (held && held !== victim) plan.refuse("Refusal.holdsAnother", { holder: holder.name, name: held.name });
}

/** Whether this run has moved one of the two, and left them apart. */
export function areParted<E extends Entity, X>(run: Run<E, X>, adjacent: Adjacency<E, X>, a: E, b: E): boolean {
  const moved = refsOf(
    run.made.filter((change) => change.kind === "move" || ("field" in change && change.field === "altitude")),
  );
  return (moved.includes(a.ref) || moved.includes(b.ref)) && adjacent(run.world, a, b) === false;
}

/** Ends the grabs that this run has pulled apart. A `walker` who is held has speed 0, so walking off is no escape. */
export function loosenGrabs<E extends Entity, X>(run: Run<E, X>, adjacent: Adjacency<E, X>, walker?: E): void {
  for (const victim of run.world.entities.values()) {
    const holder = victim === walker ? undefined : holderOf(run.world, victim);
    if (holder && areParted(run, adjacent, holder, victim)) endGrab(run, victim);
  }
}

export function endGrab(run: Run, victim: Entity): void {
  run.endEffects(victim, ({ status }) => status === "grabbed");
}
