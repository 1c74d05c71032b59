// Who is on a ship, as its sheet changes it.
import { ACTOR_MODELS } from "../../data/models";
import { warn } from "../../foundry/i18n";
import { isRecord } from "../../foundry/system";
import { actorAt } from "../../play/stage";
import { say } from "../../rules/core/text";
import { POSTS, SHIP_CLASSES, statsOfClass } from "../../rules/horizon/ships/ship";
import type { Context } from "../base";

type Holder = Actor.Implementation;

const OWNER = 3;

const shipOf = ({ model }: Holder) => (model instanceof ACTOR_MODELS.ship ? model.toPiece() : null);

/** When the GM puts someone on a post, his players get the ship too, so that they can spend its energy and money. */
function ownersFor(ship: Holder, refs: unknown[]): Context {
  const members = refs.flatMap((ref) => (typeof ref === "string" ? (actorAt(ref) ?? []) : []));
  const players = game.users.filter(
    (user) => !ship.testUserPermission(user, "OWNER") && members.some((each) => each.testUserPermission(user, "OWNER")),
  );
  if (!game.user.isGM || ship.isToken || !players.length) return {};
  return { ownership: Object.fromEntries(players.map(({ id }) => [id, OWNER])) };
}

/** On a post, or with none as a passenger. */
export async function takeAboard(actor: Holder, person: Holder, post: string | undefined): Promise<unknown> {
  const ship = shipOf(actor);
  if (!(person.model instanceof ACTOR_MODELS.explorer)) {
    warn(say("Ship.Refusal.notCrew", { name: person.name }));
    return;
  }
  if (!actorAt(person.uuid)) {
    warn(say("Ship.Refusal.importFirst", { name: person.name }));
    return;
  }
  if (!ship) return undefined;
  const berths = ship.berths.some(({ ref }) => ref === person.uuid)
    ? ship.berths
    : [...ship.berths, { ref: person.uuid, place: "" }];
  const crew = post ? { [post]: person.uuid } : {};
  return actor.update({ system: { berths, crew }, ...ownersFor(actor, Object.values(crew)) });
}

export async function putOff(actor: Holder, ref: string): Promise<unknown> {
  const ship = shipOf(actor);
  if (!ship) return undefined;
  const crew = Object.fromEntries(POSTS.filter((post) => ship.crew[post] === ref).map((post) => [post, ""]));
  return actor.update({ system: { crew, berths: ship.berths.filter((berth) => berth.ref !== ref) } });
}

/** The form shows the hull that is left, lists berths by number, and has a class whose choice brings its numbers. */
export function shipFormData(actor: Holder, { left, ...values }: Context): Context {
  const ship = shipOf(actor);
  const { system } = values;
  if (!ship || !isRecord(system)) return values;
  const hull = isRecord(left) ? left.hull : undefined;
  if (typeof hull === "number" && hull !== Math.max(0, ship.base.hull - ship.state.damage))
    system.damage = ship.base.hull - hull;
  if (isRecord(system.berths)) system.berths = Object.values(system.berths);
  const shipClass = Number(system.class);
  if (shipClass >= 1 && shipClass <= SHIP_CLASSES) {
    system.class = shipClass;
    if (shipClass !== ship.shipClass) system.base = statsOfClass(shipClass);
  }
  const { crew } = system;
  const newcomers = isRecord(crew) ? POSTS.flatMap((post) => (crew[post] === ship.crew[post] ? [] : crew[post])) : [];
  return { ...values, ...ownersFor(actor, newcomers) };
}
