import { type Area, atHeight } from "../../core/geometry";
import { isWithin, wallBetween } from "../../core/map";
import { say } from "../../core/text";
import { withHidden } from "../../core/veil";
import { walkable } from "../../conditions/speed";
import { hitsLeft } from "../aboard";
import { D6, sixesAmong } from "../odds";
import { isDead } from "../person";
import { diceTerm } from "../pool";
import { metresPerSquare, type Shelter, shelterOf } from "../range-and-cover";
import { UNJAMMED } from "../reckonings";
import {
  type HorizonEntity,
  type HorizonRun,
  type HorizonWorld,
  isPerson,
  isTransport,
  type Person,
  type Transport,
} from "../state";
import { deliverTo } from "../steps/deliver";
import { strike } from "./blows";
import type { Blast, PendingRoll } from "./pending-roll";
import { defineRollEffect } from "./roll-effects";

export type Body = Person | Transport;

export const cellsOf = (world: HorizonWorld, metres: number): number =>
  walkable(world, metres / metresPerSquare(world));

/** Whether a blast can hurt it. A stun is nothing to a vehicle. */
export const isExposed = (entity: HorizonEntity | undefined, stun = false): entity is Body =>
  isPerson(entity) ? !isDead(entity) : isTransport(entity) && !stun && hitsLeft(entity) > 0;

/** Whom the blast catches, the hidden too. A wall that stops movement stops it. */
export function victimsOf(world: HorizonWorld, { centre, radius, named, weapon }: Blast): Body[] {
  const all = centre
    ? withHidden(world, () => [...world.entities.values()])
    : named.map((ref) => world.entities.get(ref));
  const isCaught = (area: Area | null): boolean =>
    isWithin(world, centre, area, cellsOf(world, radius)) &&
    !wallBetween(world, centre, area && atHeight(area), "barriers");
  return all.filter((each) => isExposed(each, weapon.stun)).filter(({ area }) => !centre || isCaught(area));
}

/** Cover counts if it lies towards the blast, wherever the thrower is. */
export const shelterFrom = (
  world: HorizonWorld,
  thrower: Person,
  victim: Body,
  { centre, cover }: Blast,
): Shelter | null =>
  (cover && isPerson(victim) && shelterOf(world, victim, { ...thrower, ref: "", area: centre })) || null;

/** Each spare six of the attack adds a die, and a miss leaves half of them. These numbers are ours. */
export const blastDice = (power: number, sixes: number): number => (sixes ? power + sixes - 1 : Math.floor(power / 2));

/** Rolls the blast against one victim. Returns its sixes. One that has no power simply hits if the attack did. */
async function rollBlast(run: HorizonRun, { power }: Blast, sixes: number, victim?: Body): Promise<number> {
  const count = power && blastDice(power, sixes);
  if (!count) return Math.min(1, power ? 0 : sixes);
  const faces = await run.chance.roll({ purpose: "damage", count, faces: D6, pool: { desperate: false } });
  const n = sixesAmong(faces);
  run.show({
    text: victim ? say("Steps.Line.blastAt", { name: victim.name }) : say("Steps.Line.blast"),
    terms: [diceTerm(faces)],
    verdict: say(n ? "Steps.sixes" : "Verdict.unharmed", { n }),
    tone: "",
  });
  return n;
}

/** The first six is the hit. The rest buy an injury if they are enough for one, and what is left adds to the damage. */
async function catchIn(run: HorizonRun, thrower: Person, victim: Body, blast: Blast, sixes: number): Promise<void> {
  const { weapon } = blast;
  const spare = (await rollBlast(run, blast, sixes, victim)) - 1;
  if (spare < 0) return;
  const crit = Number(isPerson(victim) && !weapon.stun && spare >= weapon.crit);
  const spent = { crit, damage: spare - crit * weapon.crit };
  await strike(run, thrower, victim, weapon, spent, shelterFrom(run.world, thrower, victim, blast), "target");
}

async function explode(
  run: HorizonRun,
  sixes: number,
  thrower: Person,
  _target: unknown,
  { blast }: PendingRoll,
): Promise<void> {
  if (!blast) return;
  const { weapon, centre, named, power } = blast;
  UNJAMMED.require(run, { actor: thrower.ref, weapon: weapon.id });
  if (!sixes) run.note(say(blastDice(power, 0) ? "Steps.Line.landsBadly" : "Steps.Line.wasted"), "bad");
  if (!sixes && !blastDice(power, 0)) return;
  const victims = victimsOf(run.world, blast);
  if (!centre && !named.length) {
    const hits = await rollBlast(run, blast, sixes);
    if (hits)
      run.note(
        say(weapon.stun ? "Steps.Line.stressBeforeArmor" : "Horizon.Line.damageBeforeArmor", {
          n: weapon.damage + hits - 1,
        }),
      );
  } else if (victims.every(({ hidden }) => hidden)) {
    // A blast that catches only hidden creatures must look like one that catches nobody.
    run.note(say("Line.emptyBlast"));
  }
  for (const victim of victims) await run.keepingSecret(victim, () => catchIn(run, thrower, victim, blast, sixes));
  if (sixes && weapon.payload) await deliverTo(run, weapon.payload, { user: thrower, to: thrower, on: "self" });
}

export const BLAST = defineRollEffect("blast", {
  success: explode,
  failure: explode,
  continues: true,
  growsWithSixes: true,
});
