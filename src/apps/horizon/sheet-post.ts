import { PersonData } from "../../data/horizon/person";
import { formatNumber, t } from "../../foundry/i18n";
import { armorOf } from "../../rules/horizon/person";
import type { Ship } from "../../rules/horizon/ships/ship";
import type { HorizonWorld, Person, Transport } from "../../rules/horizon/state";
import { known } from "../sheets/known";
import type { OutlineOf, SheetOutline } from "../sheets/sheet-post";
import { personView } from "./person-view";
import { shipView } from "./ships/ship-view";
import { transportView } from "./ships/transport-view";

const valueOf = (key: string, n: number) => ({ label: t(key), value: formatNumber(n) });

/** The personal problem is left out, since only the owner and the GM read it. */
function personOutline(actor: Actor.Implementation, world: HorizonWorld, person: Person): SheetOutline {
  const { attributes, skills, ride, kit, gifts } = personView(actor, world, person, []);
  const bio = actor.model instanceof PersonData ? actor.model.bio : null;
  return {
    summary: [bio?.concept ?? "", ride && !ride.hidden ? ride.text : ""],
    numbers: [
      { values: attributes },
      {
        title: t("SheetPost.skills"),
        values: skills.filter(({ level }) => level).map(({ label, level }) => ({ label, value: level })),
      },
      {
        values: [
          valueOf("Label.armorRating", armorOf(person)),
          valueOf("Label.reputation", person.reputation),
          valueOf("Label.money", person.state.money),
        ],
      },
    ],
    items: [
      { title: t("Sheet.kit"), rows: kit },
      { title: t("Horizon.Sheet.gifts"), rows: gifts },
    ],
  };
}

function shipOutline(actor: Actor.Implementation, world: HorizonWorld, ship: Ship): SheetOutline {
  const { summary, stats, company, weapons, modules, cargo } = shipView(actor, world, ship, []);
  const aboard = company.filter(({ ref }) => known(world.entities.get(ref)));
  return {
    summary: [summary],
    numbers: [{ values: stats.map(({ label, value }) => ({ label, value })) }],
    items: [
      {
        title: t("Ship.Sheet.company"),
        rows: aboard.map(({ name, posts }) => ({ name, tags: posts.map((label) => ({ label })) })),
      },
      { title: t("Field.weapons"), rows: weapons },
      { title: t("Ship.Stat.modules"), rows: modules },
      { title: t("Ship.Sheet.stores"), rows: cargo },
    ],
  };
}

function transportOutline(actor: Actor.Implementation, world: HorizonWorld, vehicle: Transport): SheetOutline {
  const { summary, details, occupants } = transportView(actor, world, vehicle, []);
  const wholes = details.filter(({ kind }) => kind === "whole");
  return {
    summary: [summary],
    numbers: [{ values: wholes.map(({ label, value }) => ({ label, value: Number(value) })) }],
    items: [
      { title: t("Vehicle.inside"), rows: occupants.map(({ name, role }) => ({ name, tags: [{ label: role }] })) },
    ],
  };
}

export const horizonOutline: OutlineOf = (actor, anyWorld, entity) => {
  const [world, own] = [anyWorld as HorizonWorld, entity as Person | Ship | Transport];
  if (own.type === "person") return personOutline(actor, world, own);
  return own.type === "ship" ? shipOutline(actor, world, own) : transportOutline(actor, world, own);
};
