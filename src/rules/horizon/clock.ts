import { editEffect } from "../core/changes";
import { SECONDS_IN } from "../core/describe";
import { delayed, passClock } from "../core/durations";
import { type Effect, effectsKeyed, hasStatus } from "../core/effects";
import type { Clock } from "../core/ruleset";
import { addTally } from "../core/tallies";
import { lose } from "./harm";
import { DYING } from "./injuries";
import { isDead } from "./person";
import {
  type HorizonEntity,
  type HorizonExtras,
  type HorizonRun,
  type HorizonWorld,
  peopleOf,
  type Person,
} from "./state";

const inStasis = (entity: HorizonEntity): boolean => hasStatus(entity, "stasis");

const ageing = (world: HorizonWorld): Person[] => peopleOf(world).filter((each) => !isDead(each) && !inStasis(each));

const timersOf = ({ effects }: Person): Effect[] => effects.filter(({ until }) => until === "time");

const bleedingOf = (person: Person): Effect[] =>
  effectsKeyed(person, DYING).filter(({ data }) => data.bleeds === "hour");

/** A wound that bleeds by the hour stops with its deadline. */
function nextBleeding({ data, at }: Effect): number {
  const next = Number(data.bledAt) + SECONDS_IN.hours;
  return next <= at ? next : Infinity;
}

function fire(run: HorizonRun): void {
  for (const person of ageing(run.world)) {
    for (const effect of bleedingOf(person).filter((each) => nextBleeding(each) <= run.world.now)) {
      run.change(editEffect(person, effect, { data: { ...effect.data, bledAt: nextBleeding(effect) } }));
      lose(run, person, "damage", 1, [person.name, effect.label]);
    }
    passClock(run, person);
  }
}

function carry(run: HorizonRun, seconds: number): void {
  for (const person of peopleOf(run.world).filter(inStasis)) {
    for (const effect of timersOf(person)) {
      const { at, data } = delayed(effect, seconds);
      run.change(editEffect(person, effect, { at, data }));
    }
  }
}

export const CLOCK: Clock<HorizonEntity, HorizonExtras> = {
  nextTimer: (world) =>
    Math.min(
      ...ageing(world).flatMap((each) => [
        ...timersOf(each).map(({ at }) => at),
        ...bleedingOf(each).map(nextBleeding),
      ]),
    ),
  fire,
  // Every tally in Horizon belongs to a round or a turn.
  rest: (run, who) => run.change(...who.marks.map((mark) => addTally(who, mark, -mark.count))),
  stoppedBy: "stasis",
  carry,
};
