import { type Change, refsOf } from "../core/changes";
import type { Effect } from "../core/effects";
import type { Ruleset } from "../core/ruleset";
import type { Run } from "../core/run";
import type { Entity, Ref, World } from "../core/state";
import { type Phrase, say, type Text } from "../core/text";

export const GRABBED = "grabbed";

export const isGrab = ({ status }: Effect): boolean => status === GRABBED;

export const isHeldBy = ({ effects }: Entity, holder: Ref): boolean =>
  effects.some((effect) => isGrab(effect) && effect.source === holder);

export function holderOf<E extends Entity>(world: World<E>, victim: Entity): E | undefined {
  return world.entities.get(victim.effects.find(isGrab)?.source ?? "");
}

/** Whom the holder has grabbed, not counting `except`. */
export function victimOf<E extends Entity>(world: World<E>, holder: Entity, except?: Entity): E | undefined {
  for (const entity of world.entities.values()) if (entity !== except && isHeldBy(entity, holder.ref)) return entity;
  return undefined;
}

/** The victim must be no larger than the holder, or than `might` when that is 2 or more. */
export const canHold = (holder: Entity, might: number, victim: Entity): boolean =>
  victim.size <= Math.max(holder.size, might >= 2 ? might : 0);

/** What the rules for grabs need from a ruleset. */
export type Grabbing<E extends Entity, X> = Pick<Ruleset<E, X>, "inReach" | "keepsHold">;

type Adjacency<E extends Entity, X> = Grabbing<E, X>["inReach"];

/** Each reason why `holder` can't have `victim` grabbed, or null where it doesn't apply. Sizes are not checked. */
export function obstaclesToGrab<E extends Entity, X>(
  world: World<E, X>,
  rules: Grabbing<E, X>,
  holder: E,
  victim: E,
): Record<"unable" | "busy" | "apart", Phrase | null> {
  const names = { holder: holder.name, name: victim.name };
  const other = victimOf(world, holder, victim);
  return {
    unable: rules.keepsHold(holder) ? null : say("Refusal.cannotHold", names),
    busy: other ? say("Refusal.holdsAnother", { ...names, name: other.name }) : null,
    apart: rules.inReach(world, holder, victim) === false ? say("Refusal.holderApart", names) : null,
  };
}

/** Why the grab that this change adds can't hold in the world as it is now. Null for any other change. */
export function whyNoGrab(world: World, rules: Ruleset, change: Change): Text | null {
  if (change.kind !== "add-effect" || !isGrab(change.effect)) return null;
  const [holder, victim] = [world.entities.get(change.effect.source), world.entities.get(change.ref)];
  if (!holder || !victim) return null;
  const { unable, busy, apart } = obstaclesToGrab(world, rules, holder, victim);
  return unable ?? busy ?? apart;
}

/** Ends the grabs on `victim` whose holder can no longer keep hold. */
export function endUnheldGrabs<E extends Entity>(run: Run<E>, victim: E, keepsHold: (holder: E) => boolean): void {
  run.endEffects(victim, (effect) => {
    const holder = isGrab(effect) && run.world.entities.get(effect.source);
    return !!holder && !keepsHold(holder);
  });
}

/** Whether this run has moved `a` or `b`, and they are no longer adjacent. */
export function areParted<E extends Entity, X>(run: Run<E, X>, adjacent: Adjacency<E, X>, a: E, b: E): boolean {
  const moved = refsOf(
    run.made.filter((change) => change.kind === "move" || ("field" in change && change.field === "altitude")),
  );
  return (moved.includes(a.ref) || moved.includes(b.ref)) && adjacent(run.world, a, b) === false;
}

/** Ends the grabs that this run has pulled apart. A grab on `walker` stays: walking away is not an escape. */
export function loosenGrabs<E extends Entity, X>(run: Run<E, X>, adjacent: Adjacency<E, X>, walker?: E): void {
  for (const victim of run.world.entities.values()) {
    const holder = victim === walker ? undefined : holderOf(run.world, victim);
    if (holder && areParted(run, adjacent, holder, victim)) endGrab(run, victim);
  }
}

export function endGrab(run: Run, victim: Entity): void {
  run.endEffects(victim, isGrab);
}

/** A teleport frees a creature that is grabbed or restrained. */
export function endByTeleport(run: Run, mover: Entity): void {
  run.endEffects(mover, (effect) => isGrab(effect) || effect.status === "restrained");
}
