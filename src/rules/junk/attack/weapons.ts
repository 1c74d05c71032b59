import { granted } from "../../conditions/active-rules";
import { modifier, type Modifier } from "../../core/modifiers";
import { say } from "../../core/text";
import type { ActorPlan } from "../actor-plan";
import { freeHands, hasTrait, isPony, isReady } from "../hands";
import { bodyOf, type Character, isWeapon, type JunkWorld, type Weapon } from "../state";
import { isDead } from "../stats";

const PONY_PENALTY = -2;
const SORORITAS = "battle-sister";

/** The character's weapons, starting with its vehicle's guns or whatever is in hand. */
export function arsenalOf(world: JunkWorld, character: Character): Weapon[] {
  const body = bodyOf(world, character);
  const weapons = [...(body === character ? [] : body.items), ...character.items].filter(isWeapon);
  const order = (weapon: Weapon): number =>
    weapon.owner !== body.ref ? 3 : !isReady(weapon) ? 2 : Number(hasTrait(weapon, "natural"));
  return weapons.filter(({ kind }) => kind !== "launcher").sort((a, b) => order(a) - order(b));
}

/** The key of the reason why the character would never use the weapon, or null. */
export function whyUnfit({ faction, side, role }: Character, weapon: Weapon): string | null {
  if (hasTrait(weapon, "recoil") && faction === "fairy") return "Refusal.recoil";
  if (hasTrait(weapon, "defiled") && side === "imperium") return "Refusal.defiled";
  return hasTrait(weapon, "sororitas") && role !== SORORITAS ? "Refusal.sororitas" : null;
}

function canThrowFromPack(character: Character, weapon: Weapon): boolean {
  const hasLauncher = character.items.some(
    (item) => isWeapon(item) && item.kind === "launcher" && item.state.carry !== "ground" && !item.state.jammed,
  );
  return freeHands(character) > 0 || (weapon.kind === "grenade" && hasLauncher);
}

/** Refuses a weapon that the actor can't use now. */
export function checkWeapon(plan: ActorPlan, weapon: Weapon, rounds: number, thrown = false): void {
  const { actor, world } = plan;
  const body = bodyOf(world, actor);
  const args = { weapon: weapon.label, name: actor.name };
  const unfit = whyUnfit(actor, weapon);
  if (unfit) plan.refuse(unfit, args);
  if (weapon.owner !== body.ref) plan.refuse("Refusal.aboard", args);
  if (body.type === "vehicle" && isDead(body)) plan.refuse("Refusal.wrecked", { name: body.name });
  if (weapon.state.jammed) plan.refuse("Refusal.jammed", { what: weapon.label });
  if (body.type === "vehicle" && body.state.jammed) plan.refuse("Refusal.jammed", { what: body.name });
  if (!isReady(weapon)) {
    if (weapon.state.carry === "ground") plan.refuse("Refusal.onTheGround", args);
    else if (!thrown) plan.refuse("Refusal.notInHand", args);
    else if (!canThrowFromPack(actor, weapon)) plan.refuse("Refusal.noFreeHand", args);
  }
  const { loaded } = weapon.state;
  if (weapon.capacity && loaded < rounds)
    plan.refuse(loaded ? "Refusal.fewRounds" : "Refusal.empty", { ...args, loaded, rounds });
}

export function ponyPenalty(wielder: Character, weapon: Weapon): Modifier[] {
  const suits = hasTrait(weapon, "natural") || hasTrait(weapon, "pony-friendly") || hasTrait(weapon, "mounted");
  const clumsy = isPony(wielder) && !suits && !granted(wielder, "spectral-hand");
  return clumsy ? [modifier("pony", say("Modifier.pony"), PONY_PENALTY)] : [];
}
