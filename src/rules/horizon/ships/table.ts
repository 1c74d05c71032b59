import { type ActionEntry, ActionTable, headingOf } from "../../core/actions";
import { glyph } from "../../core/icons";
import type { Planned } from "../../core/ruleset";
import { say } from "../../core/text";
import { peopleAboard } from "../aboard";
import { planHandOver, takeLoot } from "../actions/handing";
import { bleed } from "../harm";
import { planLifestyle, planTransfer } from "../money";
import type { HorizonOptions } from "../options";
import { startOwnersPlan } from "../owner-plan";
import type { Resolver } from "../person-plan";
import {
  type HorizonEntity,
  type HorizonExtras,
  type HorizonPlan,
  type HorizonWorld,
  isPerson,
  type Person,
  personAt,
} from "../state";
import { planPurchase, planSale } from "../trade/deals";
import { payDebt } from "../trade/debt";
import { detect } from "./detection";
import { currentPhase, postLabel } from "./phases";
import { orders } from "./posts/captain";
import { overload, repairShip, restartSystem, shareEnergy } from "./posts/engineer";
import { fire } from "./posts/gunner";
import { pass } from "./posts/pass";
import { evade, steer } from "./posts/pilot";
import { breakLock, lock } from "./posts/sensors";
import { FAILURE, type Post, POSTS, type Ship, troublesOf } from "./ship";
import { type OwnerAction, type PostAction, ShipPlan } from "./ship-plan";
import { journey, jump, maintain, plotJump } from "./voyage";

/** A `phase` action is taken in ship combat, and a `voyage` one between fights. */
interface PostEntry extends ActionEntry<PostAction, Ship> {
  group: "phase" | "voyage";
  /** `any` is the post in the option `post`, and `aboard` is whoever is named as `source`. */
  post: Post | "any" | "aboard";
}

/** An action that the ship's owner takes, with no post and no roll. */
interface OwnerEntry extends ActionEntry<OwnerAction, Ship> {
  group: "voyage";
}

export const POST_ACTIONS: Record<string, PostEntry> = {
  orders: { plan: orders, group: "phase", post: "captain", icon: glyph("captain-hat-profile", "night") },
  "share-energy": { plan: shareEnergy, group: "phase", post: "engineer", icon: glyph("power-generator", "night") },
  "repair-ship": { plan: repairShip, group: "phase", post: "engineer", icon: glyph("auto-repair", "night") },
  overload: { plan: overload, group: "phase", post: "engineer", icon: glyph("power-lightning", "night") },
  "restart-system": {
    plan: restartSystem,
    group: "phase",
    post: "engineer",
    icon: glyph("power-button", "night"),
    offered: (ship) => troublesOf(ship, FAILURE).length > 0,
  },
  steer: { plan: steer, group: "phase", post: "pilot", icon: glyph("rocket-thruster", "night") },
  evade: { plan: evade, group: "phase", post: "pilot", icon: glyph("avoidance", "night") },
  detect: { plan: detect, group: "phase", post: "sensors", icon: glyph("radar-sweep", "night") },
  lock: { plan: lock, group: "phase", post: "sensors", icon: glyph("convergence-target", "night") },
  "break-lock": { plan: breakLock, group: "phase", post: "sensors", icon: glyph("breaking-chain", "night") },
  fire: { plan: fire, group: "phase", post: "gunner", icon: glyph("laser-turret", "night") },
  pass: { plan: pass, group: "phase", post: "any", icon: glyph("pause-button", "night") },
  maintain: { plan: maintain, group: "voyage", post: "engineer", icon: glyph("mighty-spanner", "night") },
  "plot-jump": { plan: plotJump, group: "voyage", post: "aboard", icon: glyph("orbit", "night") },
  jump: { plan: jump, group: "voyage", post: "pilot", icon: glyph("magic-portal", "night") },
};

export const OWNER_ACTIONS: Record<string, OwnerEntry> = {
  journey: { plan: journey, group: "voyage", icon: glyph("interstellar-path", "night") },
  lifestyle: {
    plan: (plan, ship) => planLifestyle(plan, ship, Math.max(1, peopleAboard(plan.world, ship).length)),
    group: "voyage",
    icon: "action/lifestyle",
  },
  transfer: { plan: planTransfer, group: "voyage", icon: "action/transfer" },
  buy: { plan: planPurchase, group: "voyage", icon: "action/buy", offered: () => false },
  sell: { plan: planSale, group: "voyage", icon: "action/sell", offered: ({ items }) => items.length > 0 },
  "hand-over": {
    plan: planHandOver,
    group: "voyage",
    icon: "action/hand-over",
    offered: ({ items }) => items.length > 0,
  },
  "take-loot": { plan: takeLoot, group: "voyage", icon: "action/take-loot", offered: () => false },
  "pay-debt": {
    plan: payDebt,
    group: "voyage",
    icon: glyph("scroll-quill", "night"),
    offered: ({ state }) => state.debt > 0,
  },
};

export const SHIP_ACTION_TABLE = new ActionTable<PostEntry | OwnerEntry, Ship>(
  { ...POST_ACTIONS, ...OWNER_ACTIONS },
  (id) => ({
    text: say(`Horizon.Does.${id}`),
    cost: "",
  }),
);

function chooseNavigator(plan: HorizonPlan, ship: Ship): Person | null {
  const science = ({ skills, attributes }: Person): number => (skills.science ? skills.science + attributes.wits : 0);
  const aboard = peopleAboard(plan.world, ship).sort((a, b) => science(b) - science(a));
  const chosen = plan.chooseEntity("source", say("Ship.Field.navigator"), aboard, aboard[0]);
  return isPerson(chosen) ? chosen : plan.impossible("Ship.Refusal.nobodyAboard", { name: ship.name });
}

function memberAt(plan: HorizonPlan, ship: Ship, post: Post): Person | null {
  const key = ship.crew[post] ? "Ship.Refusal.crewGone" : "Ship.Refusal.emptyPost";
  return personAt(plan.world, ship.crew[post]) ?? plan.impossible(key, { name: ship.name, post: postLabel(post) });
}

export function planShipAction(
  world: HorizonWorld,
  ship: Ship,
  action: string,
  options: HorizonOptions,
): Planned<HorizonEntity, HorizonExtras> {
  const entry = SHIP_ACTION_TABLE.get(action);
  const planned = startOwnersPlan(world, ship, action, entry, options);
  const bare = planned.plan;
  if (!entry) return { ...planned, resolver: bare.impossible("Ship.Refusal.notForAShip", { id: action }) };
  if (!("post" in entry)) return { ...planned, resolver: entry.plan(bare, ship) };

  const named = entry.post === "any" ? (options.post ?? currentPhase(world)?.post ?? "captain") : entry.post;
  const post = POSTS.find((each) => each === named);
  if (!post && entry.post !== "aboard") return { ...planned, resolver: bare.unknown(named) };
  const member = post ? memberAt(bare, ship, post) : chooseNavigator(bare, ship);
  if (!member) return planned;
  const heading = headingOf(action, entry);
  const plan = Object.assign(new ShipPlan(world, ship, post ?? "pilot", member, action, { ...options }), heading);
  plan.fields.push(...bare.fields);
  const resolve = entry.plan(plan);
  const resolver: Resolver = async (run) => {
    await resolve?.(run);
    await bleed(run, member.ref, plan.bled);
  };
  return { plan, actor: ship, player: member, own: [ship.ref, member.ref], cost: plan.costLabel, resolver };
}
