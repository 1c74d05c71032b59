import { t } from "../../foundry/i18n";
import type { ActionInfo } from "../../rules/core/actions";
import { type CoverProp, isWeapon, type JunkWorld, pilotOf, type Vehicle } from "../../rules/junk/state";
import { variablesOf } from "../../rules/junk/stats";
import { rulingsView } from "../sheets/action-buttons";
import { effectRows } from "../sheets/effect-rows";
import { type Controls, controlsFor } from "../sheets/form";
import { known } from "../sheets/known";
import { junkEffectRow, weaponRow, woundsBar } from "./rows";

export function vehicleView(world: JunkWorld, vehicle: Vehicle, controls: Controls) {
  const pilot = known(pilotOf(world, vehicle));
  const values = pilot ? variablesOf(world, pilot) : { C: 0, E: vehicle.endurance, P: 0, X: 0, K: 0 };
  return {
    summary: pilot ? t("Sheet.pilot", { name: pilot.name }) : t("Sheet.noPilot"),
    bar: { ...woundsBar(vehicle), control: controls.whole("system.wounds", "damage") },
    hasWeapons: true,
    weapons: vehicle.items.filter(isWeapon).map((weapon) => weaponRow(weapon, pilot, values)),
    details: [
      controls.whole("system.endurance", "armor", 0, 99),
      controls.whole("system.hits", "hits", 1),
      controls.whole("system.altitude", "altitude", 0, 99),
      controls.checkbox("system.flies", "flies"),
      controls.checkbox("system.jammed", "jammed"),
    ],
  };
}

function coverView(cover: CoverProp, controls: Controls) {
  const shares = Array.from({ length: 10 }, (_, index) => ({
    value: String(10 * (index + 1)),
    label: `${10 * (index + 1)}%`,
  }));
  return {
    summary: t("Sheet.coverSummary", { n: cover.state.rating }),
    bar: { ...woundsBar(cover), control: controls.whole("system.wear", "wear") },
    details: [
      controls.whole("system.rating", "rating", 1, 999),
      controls.select("system.share", "share", [{ value: "", label: t("Effect.byStance") }, ...shares]),
      controls.checkbox("system.plant", "plant"),
      controls.checkbox("system.rampart", "rampart"),
    ],
  };
}

export function thingView(
  actor: Actor.Implementation,
  world: JunkWorld,
  thing: Vehicle | CoverProp,
  actions: ActionInfo[],
) {
  const controls = controlsFor(actor._source);
  return {
    ...(thing.type === "vehicle" ? vehicleView(world, thing, controls) : coverView(thing, controls)),
    effects: effectRows(actor, world, thing, junkEffectRow),
    rulings: rulingsView(actions, thing.ref),
  };
}
