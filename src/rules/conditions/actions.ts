// The actions that come with being grabbed or prone. Each ruleset adds the cost, the roll and its own way of moving.
import { type Effect, hasStatus } from "../core/effects";
import { type Area, movedTo, type Point } from "../core/geometry";
import { glyph } from "../core/icons";
import type { Plan } from "../core/plan";
import type { Run } from "../core/run";
import type { Entity, World } from "../core/state";
import { say } from "../core/text";
import { refuseIfForbidden } from "./active-rules";
import { endGrab, GRABBED, holderOf, victimOf } from "./grab";

interface Situation<E extends Entity = Entity> {
  world: World<E>;
  actor: E;
}

type ActorsPlan<E extends Entity = Entity> = Plan<E> & Situation<E>;

const holdsSomeone = ({ world, actor }: Situation): boolean => !!victimOf(world, actor);

export const ESCAPE = {
  group: "fight" as const,
  icon: glyph("breaking-chain", "steel"),
  offered: ({ actor }: Situation): boolean => hasStatus(actor, GRABBED),
};

/** `planRoll` plans the ruleset's roll against the holder, whose success must call `endGrab`. */
export function planEscape<E extends Entity, Resolver>(
  plan: ActorsPlan<E>,
  planRoll: (holder: E | undefined) => Resolver,
): Resolver | null {
  const { world, actor } = plan;
  if (!hasStatus(actor, GRABBED)) return plan.impossible("Refusal.notGrabbed", { name: actor.name });
  return planRoll(holderOf(world, actor));
}

export const RELEASE = { group: "fight" as const, icon: glyph("open-palm", "steel"), offered: holdsSomeone };

/** `releaseOthers` is given if the actor also has a hold of the ruleset's own kind, and ends that. */
export function planRelease(plan: ActorsPlan, releaseOthers?: (run: Run) => void): ((run: Run) => void) | null {
  const { world, actor } = plan;
  const victim = victimOf(world, actor);
  plan.immediate = true;
  if (!victim && !releaseOthers) return plan.impossible("Refusal.holdingNobody", { name: actor.name });
  return (run) => {
    if (victim) endGrab(run, victim);
    releaseOthers?.(run);
  };
}

export const SHIFT = { group: "fight" as const, icon: glyph("move", "steel"), offered: holdsSomeone };

/** How a ruleset moves a held creature of type `Victim`. */
interface Shifting<Victim, R> {
  /** Refuses a `place` that is not free, or not beside the `holder`. */
  checkPlace: (victim: Victim, holder: Area, place: Area) => void;
  relocate: (run: R, victim: Victim, to: Point | undefined) => void;
}

/** The actor moves `victim`, whom it holds, to another adjacent square. */
export function planShift<Victim extends Entity, R extends Run>(
  plan: ActorsPlan,
  victim: Victim | undefined,
  { checkPlace, relocate }: Shifting<Victim, R>,
): ((run: R) => void) | null {
  const { actor } = plan;
  plan.immediate = true;
  if (!victim) return plan.impossible("Refusal.holdingNobody", { name: actor.name });
  refuseIfForbidden(plan, victim, "forced-move", [actor]);
  let to: Point | undefined;
  if (actor.area && victim.area) {
    to = plan.square(say("Field.moveTo"), actor.area, victim.size);
    if (!to) return plan.need("Refusal.needSquare");
    checkPlace(victim, actor.area, movedTo(victim.area, to));
  }
  return (run) => {
    relocate(run, victim, to);
    run.note(say("Line.isMoved", { name: victim.name }));
  };
}

export const STAND_UP = { group: "position" as const, icon: glyph("person", "steel") };

/** The actor stands up, or helps an adjacent ally up. `lowStatuses` are those that standing up ends. */
export function planStandUp<E extends Entity>(
  plan: Plan<E> & { requireAdjacent(other: E): void },
  target: E | undefined,
  lowStatuses: readonly string[],
): ((run: Run) => void) | null {
  plan.immediate = true;
  if (!target) return null;
  plan.requireAdjacent(target);
  const isLow = ({ status }: Effect): boolean => lowStatuses.includes(status);
  if (!target.effects.some(isLow)) plan.impossible("Refusal.standingAlready", { name: target.name });
  refuseIfForbidden(plan, target, "stand-up");
  return (run) => void run.endEffects(target, isLow);
}
