import { count } from "../core/changes";
import { sum } from "../core/odds";
import type { Term } from "../core/outcome";
import { say, type Text } from "../core/text";
import { vehicleOf } from "./aboard";
import type { Shelter } from "./range-and-cover";
import { D6, sixesAmong } from "./odds";
import { armorOf } from "./person";
import { diceTerm } from "./pool";
import { type Ship, statOf } from "./ships/ship";
import type { HorizonRun, HorizonWorld, Person, Transport } from "./state";

export type Victim = Person | Transport | Ship;

/** The armor and cover whose dice are rolled against a hit. A vehicle shields its occupants, except from each other. */
export function layersOf(
  world: HorizonWorld,
  victim: Victim,
  shelter: Shelter | null = null,
  striker?: Person,
): Shelter[] {
  const own =
    victim.type === "person" ? armorOf(victim) : victim.type === "ship" ? statOf(victim, "armor") : victim.armor;
  const vehicle = victim.type === "person" ? vehicleOf(world, victim) : undefined;
  const hull = vehicle && vehicle.ref !== striker?.state.aboard ? [{ label: vehicle.name, rating: vehicle.armor }] : [];
  const layers = [{ label: say("Horizon.Term.armor"), rating: own }, ...hull, ...(shelter ? [shelter] : [])];
  return layers.filter(({ rating }) => rating > 0);
}

export const diceOf = (layers: Shelter[]): number => sum(layers.map(({ rating }) => rating));

/** Deals damage. The aftermath removes any excess over the victim's maximum. */
export function harm(run: HorizonRun, victim: Victim, n: number, line: { text?: Text; terms?: Term[] } = {}): void {
  const { text = victim.name, terms } = line;
  const verdict = say(n > 0 ? "Horizon.Verdict.damage" : "Verdict.unharmed", { n });
  run.show({ text, ...(terms ? { terms, total: n } : {}), verdict, tone: n > 0 ? "harm" : "" });
  run.change(count(victim, "damage", n));
}

export function mend(run: HorizonRun, hull: Ship | Transport, most: number): void {
  const n = Math.min(most, hull.state.damage);
  run.change(count(hull, "damage", -n));
  run.show({ text: hull.name, verdict: say("Ship.Line.mended", { n }), tone: "good" });
}

/** Rolls the armor against the damage in `terms`, and deals what is left. */
export async function harmThroughArmor(
  run: HorizonRun,
  victim: Victim,
  terms: Term[],
  layers: Shelter[],
): Promise<number> {
  const dice = diceOf(layers);
  const faces = dice
    ? await run.chance.roll({ purpose: "armor", count: dice, faces: D6, pool: { desperate: false } })
    : [];
  const stopped = sixesAmong(faces);
  if (dice) {
    run.show({
      text: victim.name,
      terms: [diceTerm(faces)],
      details: [layers.map(({ label, rating }) => say("Horizon.part", { label, n: rating }))],
      verdict: say("Horizon.Verdict.stopped", { n: stopped }),
      tone: "",
    });
  }
  const all = [...terms, ...(dice ? [{ label: say("Horizon.Term.armor"), value: -stopped + 0 }] : [])];
  const damage = Math.max(0, sum(all.map(({ value = 0 }) => value)));
  harm(run, victim, damage, { text: say("Line.hit", { name: victim.name }), terms: all });
  return damage;
}
