import { granted, refuseIfForbidden } from "../../conditions/active-rules";
import { endByTeleport } from "../../conditions/grab";
import type { Speed } from "../../conditions/speed";
import { count } from "../../core/changes";
import { movedTo, type Point } from "../../core/geometry";
import { choicesOf } from "../../core/plan";
import { isInCombat, measure } from "../../core/state";
import { say } from "../../core/text";
import type { Action, ActorPlan, Resolver, Situation } from "../actor-plan";
import { HALVES_IN_A_TURN, halvesLeft, setStride, strideOf } from "../budget";
import {
  canFly,
  checkDestination,
  loosenHolds,
  reachOf,
  refuseIfPinned,
  refuseTooFar,
  relocate,
  travel,
} from "../movement";
import { bodyOf, type JunkRun } from "../state";

const MOVE_PER_ENDURANCE = 2;

export interface Route {
  to: Point | undefined;
  /** Null if no destination or distance was given. */
  distance: number | null;
}

/** Asks for a destination. It may be left blank, so that the player can drag the token afterwards. */
export function chooseRoute(plan: ActorPlan, range: number, willing = true): Route {
  const { world, actor } = plan;
  const from = bodyOf(world, actor).area;
  if (!from) return { to: undefined, distance: plan.askDistance() };
  const to = plan.square(say("Field.moveTo"), from, range);
  if (!to) return { to, distance: null };
  if (willing) checkDestination(plan, from, movedTo(from, to));
  return { to, distance: measure(world, { ...from, w: 1, h: 1 }, { ...to, w: 1, h: 1 }) };
}

function noteMove(run: JunkRun, name: string, distance: number | null, range: number): void {
  run.note(distance === null ? say("Line.mayMove", { name, n: range }) : say("Line.moves", { name, n: distance }));
}

/** A push, a pull or a teleport: it costs no action and speed doesn't limit it, so only a GM may do it. */
function displace(plan: ActorPlan, teleport: boolean): Resolver {
  const { world, actor } = plan;
  plan.gmOnly = true;
  if (!teleport) refuseIfForbidden(plan, actor, "forced-move");
  const { to } = chooseRoute(plan, 10, false);
  return (run) => {
    run.note(say(teleport ? "Line.teleports" : "Line.isMoved", { name: actor.name }));
    relocate(run, bodyOf(world, actor), to);
    if (teleport) endByTeleport(run, actor);
    loosenHolds(run);
  };
}

/** The number of move actions that a drag of this distance uses, after the `stride` left from the last move. */
function countDrag(plan: ActorPlan, distance: number, speed: Speed, stride: number): number {
  const { world, actor } = plan;
  if (!speed.squares) refuseTooFar(plan, distance, speed);
  if (!isInCombat(world, actor.ref) || !speed.squares) return 0;
  const left = halvesLeft(world, actor);
  const range = stride + left * speed.squares;
  if (distance > range) refuseTooFar(plan, distance, { ...speed, squares: range });
  return Math.min(left, HALVES_IN_A_TURN, Math.max(0, Math.ceil((distance - stride) / speed.squares)));
}

export const move: Action = (plan) => {
  const { world, actor, options } = plan;
  const sheltered = actor.effects.some(({ cover }) => cover && !cover.follows);
  const ways = ["walk", ...(sheltered ? ["dash"] : []), "forced", "teleport"];
  const way = plan.choose("option", say("Field.way"), choicesOf("Way", ways))?.value;
  plan.immediate = true;
  if (way === "forced" || way === "teleport") return displace(plan, way === "teleport");

  const speed = reachOf(world, actor, MOVE_PER_ENDURANCE);
  const stride = strideOf(world, actor);
  const { to, distance } = chooseRoute(plan, Math.max(speed.squares, stride));
  const withinStride = distance !== null && stride > 0 && distance <= stride;
  const halves = options.dragged ? countDrag(plan, distance ?? 0, speed, stride) : Number(!withinStride);
  if (!options.dragged && !withinStride && (distance ?? 1) > speed.squares) refuseTooFar(plan, distance ?? 1, speed);
  plan.cost = { action: "move", kind: "half", halves };
  // What is left of a dragged move can be dragged later. A move to a named square leaves nothing.
  const unused = stride + halves * speed.squares - (distance ?? 0);
  const keepsRest = !!options.dragged || withinStride || distance === null;

  return (run) => {
    noteMove(run, actor.name, distance, speed.squares);
    travel(run, actor, to, way === "dash");
    setStride(run, actor, keepsRest ? Math.max(0, unused) : 0);
  };
};

export const canRise = (plan: Situation): boolean =>
  canFly(plan.world, plan.actor) || !!granted(plan.actor, "levitation");

function changeLevel(plan: ActorPlan, by: number): Resolver {
  const { world, actor } = plan;
  const body = bodyOf(world, actor);
  if (!canRise(plan)) plan.refuse("Refusal.cannotFly", { name: actor.name });
  refuseIfForbidden(plan, body, "fly");
  refuseIfPinned(plan);
  return (run) => {
    run.pay(count(body, "altitude", by));
    run.asCost(() => relocate(run, body, undefined));
    const n = body.state.altitude;
    run.note(n ? say("Line.altitude", { name: body.name, n }) : say("Line.lands", { name: body.name }));
    loosenHolds(run);
  };
}

export const flight: Action = (plan) => {
  plan.spend("full");
  return changeLevel(plan, 1);
};

export const descend: Action = (plan) => {
  plan.spend("half");
  if (!bodyOf(plan.world, plan.actor).state.altitude) plan.impossible("Refusal.onTheGroundAlready");
  return changeLevel(plan, -1);
};
