import { statusEffect } from "../../conditions/afflict";
import { untilNextTurnStarts } from "../../core/durations";
import { type Area, centreOf, inQuarterCone, squareAt, touches } from "../../core/geometry";
import { areEnemies, isInCombat, type Ref, wallBetween } from "../../core/state";
import { addTally, defineTally, tally } from "../../core/tallies";
import { say } from "../../core/text";
import { withHidden } from "../../core/veil";
import { AP, whyNotAfford } from "../budget";
import { OVERWATCH } from "../effects";
import { areAdjacent } from "../range-and-cover";
import { armsOf, canFight, heldArms } from "../person";
import type { Action, PersonPlan } from "../person-plan";
import { type HorizonRun, type HorizonWorld, peopleOf, type Person } from "../state";

const SECTOR_SHOWN = 12;

export const REACTIONS = { opportunity: AP.fast, overwatch: AP.normal };
type Reaction = keyof typeof REACTIONS;

export const overwatch: Action = (plan) => {
  const { world, actor, options } = plan;
  plan.spend(AP.fast);
  if (!heldArms(actor).some(({ melee }) => !melee)) plan.refuse("Horizon.Refusal.noGun");
  const usual = world.entities.get(options.target ?? "")?.area ?? undefined;
  const aim = actor.area ? plan.square(say("Field.coneTowards"), actor.area, SECTOR_SHOWN, usual) : undefined;
  if (actor.area && (!aim || (aim.x === actor.area.x && aim.y === actor.area.y)))
    return plan.need("Refusal.needSquare");
  return (run) => {
    const data = aim ? { x: aim.x, y: aim.y } : {};
    const draft = OVERWATCH.draft({ ...statusEffect(OVERWATCH.key), ...untilNextTurnStarts(actor.ref), data });
    run.showEffect(actor, run.addEffect(actor, draft));
  };
};

/** Whether the watcher's overwatch covers the place. With no map, it covers everything. */
function isWatched(world: HorizonWorld, watcher: Person, place: Area | null): boolean {
  const watch = watcher.effects.find(OVERWATCH.is);
  const { x, y } = watch?.data ?? {};
  if (!watcher.area || !place || x === undefined || y === undefined) return !!watch;
  const aim = centreOf(squareAt({ x, y }));
  return inQuarterCone(centreOf(watcher.area), aim, centreOf(place)) && !wallBetween(world, watcher.area, place);
}

/** On the mover: how many of its moves have given the foe each kind of reaction. */
const PROVOKED = {
  opportunity: defineTally<[foe: Ref]>("opportunity", "turn"),
  overwatch: defineTally<[foe: Ref]>("overwatch", "turn"),
};

/** On the foe: how many opportunity attacks it has made against the mover. */
const OPPORTUNITIES_TAKEN = defineTally<[mover: Ref]>("opportunity-taken", "turn");

export function takeOpportunity(run: HorizonRun, foe: Person, mover: Person): void {
  if (isInCombat(run.world, foe.ref)) run.pay(addTally(foe, OPPORTUNITIES_TAKEN.key(run.world, mover.ref)));
}

/** Every square of the straight way, both ends included. */
function squaresAlong(from: Area, to: Area): Area[] {
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const at = (start: number, end: number, step: number): number => Math.round(start + ((end - start) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    ...from,
    x: at(from.x, to.x, step),
    y: at(from.y, to.y, step),
  }));
}

/**
 * Puts a button on the mover's card for each reaction that the move provokes. Outside a combat, only overwatch reacts.
 */
export function offerReactions(run: HorizonRun, mover: Person, from: Area | null, to: Area | null): void {
  const { world } = run;
  const way = from && to ? squaresAlong(from, to) : [];
  for (const foe of withHidden(world, () => peopleOf(world)).filter(
    (each) => areEnemies(each, mover) && canFight(each),
  )) {
    const { area } = foe;
    const setOff = {
      opportunity:
        isInCombat(world, foe.ref) && !!area && !!to && !touches(area, to) && way.some((place) => touches(area, place)),
      overwatch: way.length ? way.some((place) => isWatched(world, foe, place)) : isWatched(world, foe, null),
    };
    for (const reaction of ["overwatch", "opportunity"] as const) {
      if (
        !setOff[reaction] ||
        whyNotAfford(world, foe, { action: "attack", points: REACTIONS[reaction], reaction: true })
      )
        continue;
      run.pay(addTally(mover, PROVOKED[reaction].key(world, foe.ref)));
      const arms = armsOf(foe).find(({ melee }) => melee === (reaction === "opportunity"));
      const text = say(`Horizon.Line.${reaction}`, { name: foe.name });
      run.show({
        text,
        tone: "bad",
        offer: {
          ref: foe.ref,
          action: "attack",
          options: { target: mover.ref, maneuver: reaction, with: [arms?.id ?? ""] },
        },
      });
    }
  }
}

/**
 * The key of the reason why the reaction isn't allowed, or null. The target has already moved, so this checks the tally
 * recorded during its move.
 */
export function checkReaction(
  { world, actor }: PersonPlan,
  reaction: Reaction,
  target: Person | undefined,
): string | null {
  const moves = target ? tally(target, PROVOKED[reaction].key(world, actor.ref)) : 0;
  if (reaction === "opportunity") {
    if (!target?.area || !actor.area) return null;
    if (!isInCombat(world, actor.ref)) return areAdjacent(world, actor, target) ? null : "Refusal.notAdjacent";
    return moves > tally(actor, OPPORTUNITIES_TAKEN.key(world, target.ref)) ? null : "Horizon.Refusal.noOpportunity";
  }
  if (!isWatched(world, actor, null)) return "Horizon.Refusal.notWatching";
  return !target || moves > 0 || isWatched(world, actor, target.area) ? null : "Horizon.Refusal.outOfSector";
}
