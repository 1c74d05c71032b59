import { PLANTS } from "../../../data/horizon/transport";
import { t } from "../../../foundry/i18n";
import type { ActionInfo } from "../../../rules/core/actions";
import { occupantsOf } from "../../../rules/horizon/aboard";
import { BULKS, type HorizonWorld, TIERS, type Transport } from "../../../rules/horizon/state";
import { actionButton } from "../../sheets/action-buttons";
import { effectRows } from "../../sheets/effect-rows";
import { controlsFor, optionsOf } from "../../sheets/form";
import { known } from "../../sheets/known";
import { vesselRulingsView } from "./rulings";

export function transportView(
  actor: Actor.Implementation,
  world: HorizonWorld,
  vehicle: Transport,
  actions: ActionInfo[],
) {
  const controls = controlsFor(actor._source);
  const { hits, seats, state } = vehicle;
  const occupants = occupantsOf(world, vehicle)
    .filter(known)
    .map(({ ref, name, img, state: { driving } }) => ({
      ref,
      name,
      img,
      role: t(driving ? "Vehicle.driver" : "Vehicle.passenger"),
      buttons: [...(driving ? ["start", ...(state.running ? ["drive", "ram"] : [])] : []), "leave"].map((id) => ({
        ...actionButton(id),
        name: t(id === "start" && state.running ? "Vehicle.stop" : `Action.${id}.name`),
      })),
    }));
  return {
    faction: "ship",
    summary: t(state.damage >= hits ? "Status.wrecked.name" : state.running ? "Vehicle.running" : "Vehicle.parked"),
    bar: {
      hits,
      wounds: state.damage,
      most: hits,
      safe: 100,
      filled: Math.min(100, Math.round((100 * state.damage) / hits)),
      control: controls.whole("system.damage", "damage"),
    },
    seats: t("Vehicle.seats", { n: occupants.length, most: seats }),
    occupants,
    details: [
      controls.whole("system.bonus", "handling", -9, 9),
      controls.whole("system.hits", "durability", 1, 999),
      controls.whole("system.speed", "metres", 1, 999),
      controls.whole("system.armor", "armorRating", 0, 30),
      controls.whole("system.seats", "seats", 1, 999),
      controls.select("system.plant", "powerPlant", optionsOf("Vehicle.Plant", PLANTS)),
      controls.select("system.tier", "tier", optionsOf("Tier", TIERS)),
      controls.select("system.bulk", "bulk", optionsOf("Bulk", BULKS)),
      controls.checkbox("system.hovers", "hovers"),
    ],
    effects: effectRows(actor, world, vehicle),
    rulings: vesselRulingsView(actions, vehicle.ref),
  };
}
