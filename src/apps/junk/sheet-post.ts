import { t } from "../../foundry/i18n";
import type { Character, JunkWorld, Vehicle } from "../../rules/junk/state";
import { controlsFor } from "../sheets/form";
import type { OutlineOf, SheetOutline } from "../sheets/sheet-post";
import { creatureView } from "./character-view";
import { vehicleView } from "./thing-view";

function creatureOutline(actor: Actor.Implementation, world: JunkWorld, character: Character): SheetOutline {
  const { role, allegiance, ride, stats, weapons, powers, abilities, supplies } = creatureView(
    actor,
    world,
    character,
    [],
  );
  const { side, psy, minion } = character;
  return {
    summary: [
      role?.name ?? "",
      side && t(`Side.${side}`),
      allegiance,
      minion ? t("Enemy.minion") : "",
      ride && !ride.hidden ? t("Chronicle.aboard", { name: world.entities.get(ride.ref)?.name ?? "" }) : "",
    ],
    numbers: [
      {
        values: [
          ...stats.map(({ label, value }) => ({ label, value })),
          ...(psy ? [{ label: t("Label.psy"), value: psy }] : []),
        ],
      },
    ],
    items: [
      {
        title: t("Field.weapons"),
        rows: ride && ride.hidden ? weapons.filter(({ owner }) => owner === character.ref) : weapons,
      },
      { title: t("Sheet.powers"), rows: powers },
      { title: t("Sheet.abilities"), rows: abilities },
      { title: t("SheetPost.gear"), rows: supplies },
    ],
  };
}

function vehicleOutline(actor: Actor.Implementation, world: JunkWorld, vehicle: Vehicle): SheetOutline {
  const { summary, weapons } = vehicleView(world, vehicle, controlsFor(actor._source));
  return {
    summary: [summary],
    numbers: [{ values: [{ label: t("Label.armor"), value: vehicle.endurance }] }],
    items: [{ title: t("Field.weapons"), rows: weapons }],
  };
}

export const junkOutline: OutlineOf = (actor, world, entity) => {
  const own = entity as Character | Vehicle;
  return own.type === "vehicle"
    ? vehicleOutline(actor, world as JunkWorld, own)
    : creatureOutline(actor, world as JunkWorld, own);
};
