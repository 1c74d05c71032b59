import { Plan } from "../../core/plan";
import type { Planned } from "../../core/ruleset";
import { say } from "../../core/text";
import { peopleAboard } from "../aboard";
import { bleed } from "../harm";
import { planLifestyle, planTransfer } from "../money";
import type { HorizonOptions } from "../options";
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
import {
  breakLock,
  evade,
  fire,
  lock,
  orders,
  overload,
  pass,
  repairShip,
  restartSystem,
  shareEnergy,
  steer,
} from "./combat";
import { detect } from "./detection";
import { currentPhase, postLabel } from "./phases";
import { FAILURE, type Post, POSTS, type Ship, troublesOf } from "./ship";
import { type PostAction, type ShipOrder, ShipPlan } from "./ship-plan";
import { journey, jump, maintain, plotJump } from "./voyage";

interface PostEntry {
  plan: PostAction;
  /** `any` is the post in the option `post`, and `aboard` is whoever is named as `source`. */
  post: Post | "any" | "aboard";
  /** It is done between fights, not in a phase. */
  voyage?: boolean;
  offered?: (ship: Ship) => boolean;
}

export const POST_ACTIONS: Record<string, PostEntry> = {
  orders: { plan: orders, post: "captain" },
  "share-energy": { plan: shareEnergy, post: "engineer" },
  "repair-ship": { plan: repairShip, post: "engineer" },
  overload: { plan: overload, post: "engineer" },
  "restart-system": { plan: restartSystem, post: "engineer", offered: (ship) => troublesOf(ship, FAILURE).length > 0 },
  steer: { plan: steer, post: "pilot" },
  evade: { plan: evade, post: "pilot" },
  detect: { plan: detect, post: "sensors" },
  lock: { plan: lock, post: "sensors" },
  "break-lock": { plan: breakLock, post: "sensors" },
  fire: { plan: fire, post: "gunner" },
  pass: { plan: pass, post: "any" },
  maintain: { plan: maintain, post: "engineer", voyage: true },
  "plot-jump": { plan: plotJump, post: "aboard", voyage: true },
  jump: { plan: jump, post: "pilot", voyage: true },
};

export const SHIP_ORDERS: Record<string, ShipOrder> = {
  journey,
  lifestyle: (plan, ship) => planLifestyle(plan, ship, Math.max(1, peopleAboard(plan.world, ship).length)),
  transfer: planTransfer,
};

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
  const bare = new Plan(world, options);
  const heading = { title: say(`Action.${action}.name`), icon: `action/${action}` };
  const planned = { plan: bare, actor: ship, own: [ship.ref], cost: "", resolver: null };
  const entry = Object.hasOwn(POST_ACTIONS, action) ? POST_ACTIONS[action] : undefined;
  const order = Object.hasOwn(SHIP_ORDERS, action) ? SHIP_ORDERS[action] : undefined;
  if (entry ?? order) Object.assign(bare, heading);
  if (!entry)
    return {
      ...planned,
      resolver: order ? order(bare, ship) : bare.impossible("Ship.Refusal.notForAShip", { id: action }),
    };

  const named = entry.post === "any" ? (options.post ?? currentPhase(world)?.post ?? "captain") : entry.post;
  const post = POSTS.find((each) => each === named);
  if (!post && entry.post !== "aboard") return { ...planned, resolver: bare.unknown(named) };
  const member = post ? memberAt(bare, ship, post) : chooseNavigator(bare, ship);
  if (!member) return planned;
  const plan = Object.assign(new ShipPlan(world, ship, post ?? "pilot", member, action, { ...options }), heading);
  plan.fields.push(...bare.fields);
  const resolve = entry.plan(plan);
  const resolver: Resolver = async (run) => {
    await resolve?.(run);
    await bleed(run, member.ref, plan.bled);
  };
  return { plan, actor: ship, player: member, own: [ship.ref, member.ref], cost: plan.costLabel, resolver };
}
