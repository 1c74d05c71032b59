// The tools, workshops and parts that a person can use: those carried, and those on the person's ship.
import { type Change, count } from "../../core/changes";
import type { Text } from "../../core/text";
import { shipsWith } from "../aboard";
import { carriedBy } from "../person";
import { outageOf, wearOn } from "../ships/ship";
import { type Equipment, type HorizonWorld, type Person, type Tier, TIERS, type Workshop } from "../state";

export const isAtLeast = (tier: Tier, needed: Tier): boolean => TIERS.indexOf(tier) >= TIERS.indexOf(needed);

export const fitsAShip = ({ tier }: Workshop): boolean => tier !== "primitive";

/** The workshops that the person can use. Wear is taken off `bonus`. */
export function workshopsOf(world: HorizonWorld, person: Person): { workshop: Workshop; bonus: number }[] {
  const own = person.items
    .filter((item) => item.type === "workshop")
    .map((workshop) => ({ workshop, bonus: workshop.bonus }));
  const fitted = shipsWith(world, person).flatMap((ship) =>
    ship.items
      .filter((item) => item.type === "workshop")
      .filter((workshop) => fitsAShip(workshop) && !outageOf(ship, workshop.id))
      .map((workshop) => ({ workshop, bonus: workshop.bonus + wearOn(ship, workshop) })),
  );
  return [...own, ...fitted];
}

export function suppliesOf(world: HorizonWorld, person: Person, purpose: "tools" | "parts"): Equipment[] {
  return [...carriedBy(person), ...shipsWith(world, person).flatMap(({ items }) => items)]
    .filter((item) => item.type === "equipment")
    .filter((item) => item.purpose === purpose && item.state.quantity > 0 && !item.state.broken);
}

export interface Stock {
  id: string;
  identifier: string;
  label: Text;
  tier: Tier;
  left: number;
  useOne: Change;
}

/** The spare parts that would do for an item of this tier, lowest tier first. */
export function partsFor(world: HorizonWorld, person: Person, needed: Tier): Stock[] {
  const loose = suppliesOf(world, person, "parts").map((item) => ({
    item,
    left: item.state.quantity,
    useOne: count(item, "quantity", -1),
  }));
  const stocked = workshopsOf(world, person).map(({ workshop: item }) => ({
    item,
    left: item.state.parts,
    useOne: count(item, "parts", -1),
  }));
  return [...stocked, ...loose]
    .map(({ item: { id, identifier, label, tier }, left, useOne }) => ({ id, identifier, label, tier, left, useOne }))
    .filter(({ left, tier }) => left > 0 && isAtLeast(tier, needed))
    .sort((a, b) => TIERS.indexOf(a.tier) - TIERS.indexOf(b.tier));
}
