import { findItem, itemChoice } from "../../core/plan";
import { say, type Text } from "../../core/text";
import type { ActorPlan } from "../actor-plan";
import { chooseBodyPart } from "../body-parts";
import { hasTrait, isReady } from "../hands";
import { bodyOf, entitiesOf, type JunkEntity, type Talent, type Weapon } from "../state";
import { isAlive } from "../stats";
import { keyOf } from "../talents/passives";
import { ridersOf } from "../talents/riders";
import { usesLeft } from "../talents/uses";
import { MANEUVER_IDS, type ManeuverId, MANEUVERS } from "./maneuvers";
import { arsenalOf } from "./weapons";

/** Asks for a target, listing enemies first. The actor can be its own target only to cut itself free of a bond. */
export function chooseVictim(plan: ActorPlan): JunkEntity | undefined {
  const { world, actor } = plan;
  const own = bodyOf(world, actor);
  const bound = actor.effects.some(({ bond }) => bond);
  const entities = entitiesOf(world).filter((each) => isAlive(each) && (bodyOf(world, each) !== own || bound));
  const rank = ({ side }: JunkEntity): number => (side === "" ? 2 : Number(side === actor.side));
  const candidates = entities.sort((a, b) => rank(a) - rank(b));
  const target = plan.chooseEntity("target", say("Field.target"), candidates);
  if (target && bodyOf(world, target) === own && !bound) plan.refuse("Refusal.not.other", { name: target.name });
  return target;
}

const roundsHint = ({ capacity, state }: Weapon): Text => (capacity ? `${state.loaded}/${capacity}` : "");

function chooseSeveral(plan: ActorPlan, arsenal: Weapon[]): Weapon[] {
  const usable = arsenal.filter((weapon) => MANEUVERS["multi-attack"].suits(weapon));
  const weapons: Weapon[] = [];
  for (const wanted of plan.options.with ?? []) {
    const weapon = findItem(
      arsenal.filter((each) => !weapons.includes(each)),
      wanted,
    );
    if (weapon) weapons.push(weapon);
    else plan.unknown(wanted, "Refusal.noSuchItem");
  }
  const choices = usable.map((weapon) => itemChoice(weapon, roundsHint));
  plan.fields.push({
    kind: "many",
    name: "with",
    label: say("Field.weapons"),
    choices,
    value: weapons.map(({ id }) => id),
  });
  if (usable.filter(isReady).length < 2 && weapons.length < 2) plan.impossible("Refusal.oneWeaponReady");
  else if (weapons.length < 2) plan.need("Refusal.needTwoWeapons");
  const longGun = weapons.find((weapon) => weapon.kind === "ranged" && !hasTrait(weapon, "pistol"));
  if (longGun && weapons.some(({ kind }) => kind === "melee"))
    plan.refuse("Refusal.onlyPistolJoins", { weapon: longGun.label });
  return weapons;
}

export function chooseWeaponsAndManeuver(plan: ActorPlan): { weapons: Weapon[]; maneuver: ManeuverId } {
  const { world, actor, options } = plan;
  // With a maneuver named but no weapon, one that suits it comes first.
  const named = options.with ? undefined : MANEUVER_IDS.find((id) => id === options.maneuver);
  const misfit = (weapon: Weapon): number => Number(!!named && !MANEUVERS[named].suits(weapon));
  const arsenal = arsenalOf(world, actor).sort((a, b) => misfit(a) - misfit(b));
  const listed = (options.with?.length ?? 0) > 1;
  const several = options.maneuver ? options.maneuver === "multi-attack" : listed;
  if (listed && !several) plan.impossible("Refusal.oneWeaponOnly");
  const one = several ? undefined : plan.chooseItem("with", say("Field.weapon"), arsenal, roundsHint);
  const weapons = several ? chooseSeveral(plan, arsenal) : one ? [one] : [];

  const choices = MANEUVER_IDS.map((value) => ({
    value,
    label: say(`Maneuver.${value}.name`),
    hint: say(`Maneuver.${value}.hint`),
  }));
  const usual = several ? "multi-attack" : one?.kind === "grenade" ? "throw" : "standard";
  const maneuver = plan.choose("maneuver", say("Field.maneuver"), choices, usual)?.value ?? usual;
  for (const weapon of weapons.filter((each) => !MANEUVERS[maneuver].suits(each))) {
    const args = { weapon: weapon.label, maneuver: say(`Maneuver.${maneuver}.name`) };
    if (weapon.kind === "grenade") plan.impossible("Refusal.unsuited", args);
    else plan.refuse("Refusal.unsuited", args);
  }
  return { weapons, maneuver };
}

export interface Riders {
  calledShot: boolean;
  /** The body part that a called shot names. Empty against a vehicle or cover. */
  part: string;
  trip: boolean;
  talents: Talent[];
}

export function chooseRiders(plan: ActorPlan): Riders {
  const { world, actor } = plan;
  const common = ["called-shot", "trip"].map((value) => ({
    value,
    label: say(`Rider.${value}.name`),
    hint: say(`Rider.${value}.hint`),
  }));
  const own = ridersOf(actor).map((talent) => ({ value: keyOf(talent), label: talent.label }));
  const chosen = plan.chooseMany("riders", say("Field.riders"), [...common, ...own]).map(({ value }) => value);
  const talents = ridersOf(actor).filter((talent) => chosen.includes(keyOf(talent)));
  for (const talent of talents) {
    if (usesLeft(world, actor, talent) === 0) plan.refuse("Refusal.noUses", { what: talent.label });
  }
  const calledShot = chosen.includes("called-shot");
  const hasBody = !plan.target || bodyOf(world, plan.target).type === "character";
  return {
    calledShot,
    part: calledShot && hasBody ? chooseBodyPart(plan) : "",
    trip: chosen.includes("trip"),
    talents,
  };
}
