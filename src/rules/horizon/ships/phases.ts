// A round of ship combat has a phase for each post. The current phase is derived from tallies, and isn't stored.
import { isInCombat } from "../../core/state";
import { defineTally, tally } from "../../core/tallies";
import { type Phrase, say, type Text } from "../../core/text";
import { whatStopsRolls } from "../person";
import { type HorizonWorld, personAt, shipAt } from "../state";
import { energyCost, energyFor, isShared } from "./energy";
import {
  berthsAboard,
  BRIDGE_POSTS,
  isDisabled,
  outageOf,
  type Post,
  POSTS,
  type Ship,
  weaponsOf,
  working,
} from "./ship";

export const ACTED = defineTally<[post: Post]>("acted", "round");
export const PASSED = defineTally<[post: Post]>("passed", "round");
/** The sixes of the captain's orders, which decide the order of ships within each phase. */
export const LEAD = defineTally("lead", "round");

export const postLabel = (post: Post): Text => say(`Ship.Post.${post}`);

export const hasActed = (world: HorizonWorld, ship: Ship, post: Post): boolean =>
  tally(ship, ACTED.key(world, post)) > 0;

export const isDone = (world: HorizonWorld, ship: Ship, post: Post): boolean =>
  hasActed(world, ship, post) ||
  tally(ship, PASSED.key(world, post)) > 0 ||
  (post === "engineer" && isShared(world, ship));

const NEEDS: Partial<Record<Post, string[]>> = { pilot: ["engines", "gravity"], sensors: ["sensors"] };

/** Why the ship's state keeps a post from working. The engineer can always work on what is wrong. */
export function whyPostIsDown(ship: Ship, post: Post): Phrase | null {
  const systems = [...(BRIDGE_POSTS.includes(post) ? ["bridge"] : []), ...(NEEDS[post] ?? [])];
  const [outage] = systems.flatMap((system) => outageOf(ship, system) ?? []);
  if (outage) return say("Refusal.forbidden", { cause: outage.label });
  return isDisabled(ship) && post !== "engineer" && post !== "captain"
    ? say("Ship.Refusal.disabled", { name: ship.name })
    : null;
}

function canAct(world: HorizonWorld, ship: Ship, post: Post): boolean {
  const person = personAt(world, ship.crew[post]);
  return (
    !!person &&
    !whatStopsRolls(person) &&
    berthsAboard(ship).some(({ ref }) => ref === person.ref) &&
    !whyPostIsDown(ship, post) &&
    (post === "engineer" || energyFor(world, ship, post) >= energyCost(ship, post)) &&
    (post !== "gunner" || working(ship, weaponsOf(ship)).length > 0)
  );
}

/** Whether nobody at any of its posts is fit to roll. */
export const isAbandoned = (world: HorizonWorld, ship: Ship): boolean =>
  POSTS.every((post) => {
    const person = personAt(world, ship.crew[post]);
    return !person || !!whatStopsRolls(person);
  });

const fleetOf = (world: HorizonWorld): Ship[] =>
  [...new Set(world.turn?.order)].flatMap((ref) => shipAt(world, ref) ?? []);

/** The last phase in which any of these ships has acted. */
const reached = (world: HorizonWorld, ships: Ship[]): number =>
  POSTS.findLastIndex((post) => ships.some((ship) => hasActed(world, ship, post)));

/** The open phase, and the ships that go next in it: those whose captains rolled best. Null when every post is done. */
export function currentPhase(world: HorizonWorld): { post: Post; next: Ship[] } | null {
  const fleet = fleetOf(world);
  for (const post of POSTS.slice(Math.max(0, reached(world, fleet)))) {
    const waiting = fleet.filter((ship) => !isDone(world, ship, post) && canAct(world, ship, post));
    const most = Math.max(...waiting.map((ship) => tally(ship, LEAD.key(world))));
    if (waiting.length) return { post, next: waiting.filter((ship) => tally(ship, LEAD.key(world)) === most) };
  }
  return null;
}

/** Why the post can't act now, or null. With `own`, only this ship's later posts can close the phase. */
export function whyNotNow(world: HorizonWorld, ship: Ship, post: Post, own = false): Phrase | null {
  if (!isInCombat(world, ship.ref)) return null;
  const index = POSTS.indexOf(post);
  if (reached(world, own ? [ship] : fleetOf(world)) > index)
    return say("Ship.Refusal.phaseOver", { post: postLabel(post) });
  const phase = currentPhase(world);
  if (!phase || POSTS.indexOf(phase.post) > index) return null;
  const ahead = phase.next.filter(
    (each) => phase.post !== post || tally(each, LEAD.key(world)) > tally(ship, LEAD.key(world)),
  );
  const names = ahead.map(({ hidden, name }) => (hidden ? "…" : name));
  return ahead.length ? say("Ship.Refusal.waiting", { post: postLabel(phase.post), names }) : null;
}
