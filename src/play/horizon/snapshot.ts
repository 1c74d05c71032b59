import { PersonData, sideByDisposition } from "../../data/horizon/person";
import { ShipData } from "../../data/horizon/ship";
import { changedNumbers } from "../../foundry/horizon/number-tables";
import { horizonSettings } from "../../foundry/horizon/settings";
import { reportUnknownUnit } from "../../foundry/horizon/units";
import { flagsOf } from "../../foundry/system";
import { addTo } from "../../rules/core/lists";
import type { Order } from "../../rules/core/orders";
import type { Ref } from "../../rules/core/state";
import { companyOf } from "../../rules/horizon/ships/ship";
import type { HorizonEntity, HorizonExtras, HorizonWorld } from "../../rules/horizon/state";
import type { SnapshotReader } from "../../rulesets/descriptor";
import { darknessPoints } from "../writes/ledger";
import { craftableItems, knownBlueprints } from "./catalogue";

async function extras(scene: Scene | undefined): Promise<HorizonExtras> {
  const blueprints = await knownBlueprints();
  if (scene?.tokens.some(({ actor }) => actor?.model instanceof PersonData)) reportUnknownUnit(scene);
  const switches = scene ? flagsOf(scene) : {};
  return {
    settings: horizonSettings(),
    blueprints,
    lifestyle: changedNumbers("lifestyle", 0),
    characterNumbers: changedNumbers("characterNumbers"),
    darkness: darknessPoints(),
    surroundings: { dark: !!switches.dark, zeroG: !!switches.zeroG, rough: !!switches.rough },
  };
}

const DEALS = ["buy", "sell"];
const HANDING = ["hand-over", "pick-up", "take-loot"];

/** The crew and the merchants need no token. */
const actorsFor = ({ action }: Order): Actor.Implementation[] =>
  ["buy", "sell", "hand-over", "transfer"].includes(action)
    ? game.actors.filter(({ type, visible }) => visible && ["crew", "merchant"].includes(type))
    : [];

async function readFor(world: HorizonWorld, order: Order): Promise<void> {
  if (order.action === "learn-talent")
    world.lessons = await (await import("./lessons")).knownLessons(order.options.option);
  if (DEALS.includes(order.action)) await (await import("./market")).readMarket(world, order);
  if (HANDING.includes(order.action)) await (await import("./market")).priceStacks(world, order);
}

/** A person's vehicle, or a ship's crew and passengers. */
function relatedActors(entity: HorizonEntity): Ref[] {
  if (entity.type === "person") return [entity.state.aboard];
  return entity.type === "ship" ? companyOf(entity).map(({ ref }) => ref) : [];
}

/** The ships that each person is on, and the people in each vehicle. */
function referrers(actors: Iterable<Actor.Implementation>): Map<Ref, Ref[]> {
  const found = new Map<Ref, Ref[]>();
  for (const actor of actors) {
    const { model } = actor;
    const company =
      model instanceof ShipData ? [...Object.values<Ref>(model.crew), ...model.berths.map(({ ref }) => ref)] : [];
    for (const ref of model instanceof PersonData ? [model.aboard] : company) if (ref) addTo(found, ref, actor.uuid);
  }
  return found;
}

export const HORIZON_SNAPSHOT: SnapshotReader<HorizonEntity> = {
  extras,
  actorsFor,
  readFor,
  sideOf: (token, { ref }) => sideByDisposition(token.disposition, ref),
  relatedActors,
  referrers,
  craftables: craftableItems,
};
