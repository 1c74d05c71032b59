import { sum } from "../../core/odds";
import { isInCombat } from "../../core/state";
import { addTally, defineTally, tally } from "../../core/tallies";
import type { HorizonRun, HorizonWorld } from "../state";
import { type Post, POSTS, type Ship, statOf, troubleWith } from "./ship";

/** The posts to which the engineer gives energy. The engineer keeps the rest. */
export const SUPPLIED = ["pilot", "sensors", "gunner"] as const;

/** The energy that the engineer has given to a post. */
export const ENERGY_SHARE = defineTally<[post: Post]>("share", "round");
/** Set once the engineer has shared out the energy. */
export const ENERGY_SHARED = defineTally("shared", "round");
/** Extra energy from overloading the reactor. */
export const OVERLOAD = defineTally("overload", "round");
const ENERGY_SPENT = defineTally<[post: Post]>("energy", "round");

export const spentBy = (world: HorizonWorld, ship: Ship, post: Post): number =>
  tally(ship, ENERGY_SPENT.key(world, post));

export const isShared = (world: HorizonWorld, ship: Ship): boolean => tally(ship, ENERGY_SHARED.key(world)) > 0;

/** All that the reactor gives this round. */
export const outputOf = (world: HorizonWorld, ship: Ship): number =>
  ship.state.reactorOff ? 0 : statOf(ship, "energy") + tally(ship, OVERLOAD.key(world));

export const energyLeft = (world: HorizonWorld, ship: Ship): number =>
  Math.max(0, outputOf(world, ship) - sum(POSTS.map((post) => spentBy(world, ship, post))));

/** What a post can still spend. Until the engineer shares it out, they all draw on one pool. */
export function energyFor(world: HorizonWorld, ship: Ship, post: Post): number {
  const left = energyLeft(world, ship);
  if (!isShared(world, ship)) return left;
  const unspent = (each: Post): number =>
    Math.max(0, tally(ship, ENERGY_SHARE.key(world, each)) - spentBy(world, ship, each));
  return post === "engineer" ? Math.max(0, left - sum(SUPPLIED.map(unspent))) : Math.min(left, unspent(post));
}

/** The energy that the post's usual action costs. */
export const energyCost = (ship: Ship, post: Post): number =>
  post === "pilot" ? ship.shipClass + troubleWith(ship, "pilotEnergy") : Number(post !== "captain");

export function spendEnergy(run: HorizonRun, ship: Ship, post: Post, energy: number): void {
  if (isInCombat(run.world, ship.ref)) run.pay(addTally(ship, ENERGY_SPENT.key(run.world, post), energy));
}
