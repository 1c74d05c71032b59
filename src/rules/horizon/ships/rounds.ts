import { count, set } from "../../core/changes";
import { endedBefore } from "../../core/effects";
import { isInCombat } from "../../core/state";
import { say } from "../../core/text";
import { hitsLeft, peopleAboard } from "../aboard";
import { DECOMPRESSION } from "../effects";
import { type HorizonRun, peopleOf, shipsOf, type Transport } from "../state";
import { endureNow } from "./endure";
import { isDisabled, type Ship } from "./ship";
import { testLeaks } from "./vacuum";

/** People without air roll first, so that the victims of a leak that bursts now first roll next round. */
export async function startShipsRound(run: HorizonRun): Promise<void> {
  const { world } = run;
  const ships = shipsOf(world).filter(({ ref }) => isInCombat(world, ref));
  const present = [
    ...ships.flatMap((ship) => peopleAboard(world, ship)),
    ...peopleOf(world).filter(({ ref }) => isInCombat(world, ref)),
  ];
  for (const person of new Set(present)) if (DECOMPRESSION.isOn(person)) await endureNow(run, person);
  for (const ship of ships) {
    run.endEffects(ship, (effect) => endedBefore(effect, world.turn?.round ?? 0));
    await testLeaks(run, ship);
  }
}

/** The aftermath for a ship or a vehicle. `harmed` is true if it has just taken damage. */
export function settleHull(run: HorizonRun, hull: Ship | Transport, harmed: boolean): void {
  const full = hull.type === "ship" ? hull.base.hull : hull.hits;
  if (hull.state.damage > full) run.change(count(hull, "damage", full - hull.state.damage));
  if (!harmed || (hull.type === "ship" ? !isDisabled(hull) : hitsLeft(hull))) return;
  run.note(say(hull.type === "ship" ? "Ship.Refusal.disabled" : "Refusal.wrecked", { name: hull.name }), "harm");
  if (hull.type === "transport") run.change(set(hull, "running", false));
}
