// What being in a vehicle or on a ship means for a person.
import { hasStatus } from "../core/effects";
import type { Text } from "../core/text";
import { berthsAboard, modulesOf, type Ship, wearOn, working } from "./ships/ship";
import { type HorizonWorld, isTransport, peopleOf, type Person, personAt, shipsOf, type Transport } from "./state";

/** A vehicle with the status `dead` has no hits left. */
export const hitsLeft = (vehicle: Transport): number =>
  hasStatus(vehicle, "dead") ? 0 : Math.max(0, vehicle.hits - vehicle.state.damage);

export const isRunning = (vehicle: Transport): boolean => vehicle.state.running && hitsLeft(vehicle) > 0;

export function vehicleOf(world: HorizonWorld, { state }: Person): Transport | undefined {
  const vehicle = world.entities.get(state.aboard);
  return isTransport(vehicle) ? vehicle : undefined;
}

export const drivenBy = (world: HorizonWorld, person: Person): Transport | undefined =>
  person.state.driving ? vehicleOf(world, person) : undefined;

export const occupantsOf = (world: HorizonWorld, { ref }: Transport): Person[] =>
  peopleOf(world).filter(({ state }) => state.aboard === ref);

export const driverOf = (world: HorizonWorld, vehicle: Transport): Person | undefined =>
  occupantsOf(world, vehicle).find(({ state }) => state.driving);

export const shipsWith = (world: HorizonWorld, { ref }: Person): Ship[] =>
  shipsOf(world).filter((ship) => berthsAboard(ship).some((berth) => berth.ref === ref));

/** Everyone aboard, or only those in one place. */
export const peopleAboard = (world: HorizonWorld, ship: Ship, place?: string): Person[] =>
  berthsAboard(ship).flatMap((berth) =>
    place === undefined || berth.place === place ? (personAt(world, berth.ref) ?? []) : [],
  );

/** The working modules on the person's ships that help with a skill. Wear is taken off their bonuses. */
export function modulesFor(world: HorizonWorld, person: Person, skill: string): { label: Text; bonus: number }[] {
  return shipsWith(world, person).flatMap((ship) =>
    working(ship, modulesOf(ship)).flatMap((item) =>
      item.type === "module" && item.skill === skill
        ? { label: item.label, bonus: item.bonus + wearOn(ship, item) }
        : [],
    ),
  );
}
