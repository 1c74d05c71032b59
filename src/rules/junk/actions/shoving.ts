import { refuseIfForbidden, granted } from "../../conditions/active-rules";
import { causedBy } from "../../core/effects";
import { squareAt } from "../../core/geometry";
import { choicesOf } from "../../core/plan";
import { measure } from "../../core/state";
import { say } from "../../core/text";
import type { Action, ActorPlan, Resolver } from "../actor-plan";
import { canFly, checkStraightPath, loosenHolds, relocate, TOWED } from "../movement";
import { type Character, type Piece, piecesOf } from "../state";
import { isAlive, statOf } from "../stats";

const SHOVE_PER_ENDURANCE = 2;

function push(plan: ActorPlan, piece: Piece, range: number): Resolver | null {
  refuseIfForbidden(plan, piece, "forced-move", [plan.actor]);
  const to = piece.area ? plan.square(say("Field.moveTo"), piece.area, range) : undefined;
  if (piece.area && !to) return plan.need("Refusal.needSquare");
  if (piece.area && to) {
    plan.requireWithin(measure(plan.world, squareAt(piece.area), squareAt(to)), range);
    checkStraightPath(plan, squareAt(piece.area), squareAt(to));
  }
  return (run) => {
    run.note(say("Line.shoved", { name: piece.name, n: range }));
    relocate(run, piece, to);
    loosenHolds(run);
  };
}

function handleLevitator(plan: ActorPlan, target: Character): Resolver | null {
  const { world, actor } = plan;
  if (!canFly(world, actor)) plan.refuse("Refusal.cannotFly", { name: actor.name });
  if (!granted(target, "levitation")) plan.refuse("Refusal.notLevitating", { name: target.name });
  plan.requireAdjacent(target);
  if (plan.choose("option", say("Field.way"), choicesOf("Way", ["shove", "tow"]))?.value === "shove") {
    return push(plan, target, SHOVE_PER_ENDURANCE * statOf(world, actor, "endurance"));
  }
  return (run) => {
    const draft = { key: TOWED, label: say("Effect.towed"), icon: "action/shove", note: say("Effect.towedNote") };
    run.showEffect(target, run.addEffect(target, { ...draft, ...causedBy(actor), until: "battle" }));
  };
}

export function shovable({ world, actor }: Pick<ActorPlan, "world" | "actor">): Piece[] {
  const isMovable = (piece: Piece): boolean =>
    piece.type === "character"
      ? piece !== actor && canFly(world, actor) && !!granted(piece, "levitation")
      : !!granted(actor, "spectral-hand");
  return piecesOf(world).filter((piece) => isAlive(piece) && isMovable(piece));
}

/** A flyer shoves or tows someone who levitates; a spectral hand moves a large thing. */
export const shove: Action = (plan) => {
  const { world, actor } = plan;
  plan.spend("half");
  const target = plan.chooseEntity("target", say("Field.target"), shovable(plan));
  if (!target) return plan.need("Refusal.needTarget");
  if (target.type === "character") return handleLevitator(plan, target);
  if (!granted(actor, "spectral-hand")) plan.refuse("Refusal.tooHeavy", { name: target.name });
  const presence = statOf(world, actor, "presence");
  plan.requireWithin(plan.distanceTo(target), presence);
  return push(plan, target, presence);
};
