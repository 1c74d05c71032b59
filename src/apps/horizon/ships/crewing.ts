// The updates with which a ship's sheet changes its crew and passengers.
import { ShipData } from "../../../data/horizon/ship";
import { PersonData } from "../../../data/horizon/person";
import { warn } from "../../../foundry/i18n";
import { isRecord } from "../../../foundry/system";
import { actorAt } from "../../../play/snapshot/actors";
import { say } from "../../../rules/core/text";
import { companyOf, POSTS, type Ship, SHIP_CLASSES, statsOfClass } from "../../../rules/horizon/ships/ship";
import type { Context } from "../../windows/base";

type Holder = Actor.Implementation;

const OWNER = 3;

const shipOf = ({ model }: Holder) => (model instanceof ShipData ? model.toEntity() : null);

/** When the GM fills a post, that actor's players become owners of the ship, to spend its energy and money. */
function ownersFor(ship: Holder, refs: unknown[]): Context {
  const members = refs.flatMap((ref) => (typeof ref === "string" ? (actorAt(ref) ?? []) : []));
  const players = game.users.filter(
    (user) => !ship.testUserPermission(user, "OWNER") && members.some((each) => each.testUserPermission(user, "OWNER")),
  );
  if (!game.user.isGM || ship.isToken || !players.length) return {};
  return { ownership: Object.fromEntries(players.map(({ id }) => [id, OWNER])) };
}

/** The update that puts a person on a post, or with no post aboard as a passenger. */
export function takingAboard(actor: Holder, person: Holder, post: string | undefined): Context {
  const ship = shipOf(actor);
  if (!(person.model instanceof PersonData)) {
    warn(say("Ship.Refusal.notCrew", { name: person.name }));
    return {};
  }
  if (!actorAt(person.uuid)) {
    warn(say("Ship.Refusal.importFirst", { name: person.name }));
    return {};
  }
  if (!ship) return {};
  const berths = ship.berths.some(({ ref }) => ref === person.uuid)
    ? ship.berths
    : [...ship.berths, { ref: person.uuid, place: "" }];
  const crew = post ? { [post]: person.uuid } : {};
  return { system: { berths, crew }, ...ownersFor(actor, Object.values(crew)) };
}

export function puttingOff(actor: Holder, ref: string): Context {
  const ship = shipOf(actor);
  if (!ship) return {};
  const crew = Object.fromEntries(POSTS.filter((post) => ship.crew[post] === ref).map((post) => [post, ""]));
  return { system: { crew, berths: ship.berths.filter((berth) => berth.ref !== ref) } };
}

/**
 * The berths with the typed places. The form lists them by index, but those aboard may have changed since it was drawn.
 */
function berthsWith(ship: Ship, typed: Context, form: Context): Ship["berths"] {
  const moved = Object.entries(typed).map(([index, berth]) => ({
    ref: form[`system.berths.${index}.ref`],
    ...(berth as { place: string }),
  }));
  return companyOf(ship).map(({ ref, place }) => ({
    ref,
    place: moved.find((each) => each.ref === ref)?.place ?? place,
  }));
}

/** The update for what was typed. The hull left is stored as damage, and a new class brings its own stats. */
export function shipChanges(actor: Holder, { left, ...values }: Context, form: Context): Context {
  const ship = shipOf(actor);
  if (!ship) return values;
  const system = (values.system = isRecord(values.system) ? values.system : {});
  const hull = isRecord(left) ? left.hull : undefined;
  if (typeof hull === "number" && hull !== Math.max(0, ship.base.hull - ship.state.damage))
    system.damage = Math.max(0, ship.base.hull - hull);
  if (isRecord(system.berths)) system.berths = berthsWith(ship, system.berths, form);
  // Whoever leaves a post stays aboard.
  else if (system.crew) system.berths = berthsWith(ship, {}, form);
  const shipClass = Number(system.class);
  if (shipClass >= 1 && shipClass <= SHIP_CLASSES) {
    system.class = shipClass;
    if (shipClass !== ship.shipClass) system.base = statsOfClass(shipClass);
  }
  const { crew } = system;
  const newcomers = isRecord(crew) ? POSTS.flatMap((post) => (crew[post] === ship.crew[post] ? [] : crew[post])) : [];
  return { ...values, ...ownersFor(actor, newcomers) };
}
