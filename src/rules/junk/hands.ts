import { granted } from "../conditions/active-rules";
import { sum } from "../core/odds";
import { type Belonging, type Character, isBelonging, type Trait } from "./state";

const HANDS = 2;

export const hasTrait = (item: Belonging, trait: Trait): boolean =>
  item.type === "weapon" && item.traits.includes(trait);

/**
 * Whether the weapon is part of a body or a vehicle. Such a one is always ready, is never dropped, and takes no slot.
 */
export const isBuiltIn = (item: Belonging): boolean => hasTrait(item, "natural") || hasTrait(item, "mounted");

export const isReady = (item: Belonging): boolean =>
  isBuiltIn(item) || item.state.carry === "held" || item.state.carry === "strapped";

export const isSpent = (item: Belonging): boolean =>
  item.type === "weapon" ? item.kind === "grenade" && item.state.loaded === 0 : item.state.quantity === 0;

/** The items that the character carries and could part with. */
export const carriedBy = ({ items }: Character): Belonging[] =>
  items.filter(isBelonging).filter((item) => !isBuiltIn(item) && item.state.carry !== "ground" && !isSpent(item));

const heldBy = (character: Character): Belonging[] =>
  carriedBy(character).filter(({ state }) => state.carry === "held");

const handsFor = (item: Belonging): number => (item.type === "weapon" ? item.hands : 1);

export const isPony = ({ faction }: Character): boolean => faction === "pony";

export const freeHands = (character: Character): number =>
  isPony(character) ? 0 : HANDS - sum(heldBy(character).map(handsFor));

const fitsInTeeth = (item: Belonging): boolean =>
  item.type !== "weapon" || hasTrait(item, "pistol") || hasTrait(item, "knife");

/** The key of the reason why the character can't take the item in hand, or null. */
export function whyCannotHold(character: Character, item: Belonging): string | null {
  if (!isPony(character)) return handsFor(item) <= freeHands(character) ? null : "Refusal.handsFull";
  if (hasTrait(item, "pony-friendly") || granted(character, "spectral-hand")) return null;
  if (!fitsInTeeth(item)) return "Refusal.ponyCannotHold";
  return heldBy(character).some(fitsInTeeth) ? "Refusal.teethFull" : null;
}

export function slotsFor(item: Belonging): number {
  if (item.type === "weapon") return 1;
  return item.state.quantity * (item.type === "gear" ? item.slots : 1);
}

export const slotsUsed = (character: Character): number => sum(carriedBy(character).map(slotsFor));
