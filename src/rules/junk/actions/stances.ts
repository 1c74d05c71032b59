import { planStandUp } from "../../conditions/actions";
import { afflict, statusEffect } from "../../conditions/afflict";
import { hasStatus } from "../../core/effects";
import { choicesOf } from "../../core/plan";
import { say } from "../../core/text";
import type { Action } from "../actor-plan";
import { FULL_SHARE, personalCover } from "../cover";
import type { CoverKind, JunkEntity, JunkPlan, JunkRun } from "../state";

const SMALLEST_SHARE = 10;
const MAX_RATING = 99;

/** Asks which kind of cover, with its rating and share to adjust. Undefined when the player picks none. */
export function chooseCover(plan: JunkPlan, optional: boolean): CoverKind | undefined {
  const own = {
    identifier: "custom",
    label: say("Field.customCover"),
    rating: 1,
    share: FULL_SHARE,
    plant: false,
    rampart: false,
  };
  const kinds = [...plan.world.coverKinds, own];
  const choices = kinds.map(({ identifier, label }) => ({ value: identifier, label }));
  const none = optional ? [{ value: "none", label: say("Field.noNewCover") }] : [];
  const chosen = plan.choose("cover", say("Field.cover"), [...none, ...choices]);
  const kind = kinds.find(({ identifier }) => identifier === chosen?.value);
  if (!kind) return undefined;
  const rating = plan.number("amount", say("Field.rating", { n: kind.rating })) ?? kind.rating;
  const usual = kind.share === null ? say("Effect.byStance") : `${kind.share}%`;
  const share = plan.number("share", say("Field.share", { usual })) ?? kind.share;
  if (rating < 1 || rating > MAX_RATING) plan.impossible("Refusal.badRating", { most: MAX_RATING });
  if (share !== null && (share < SMALLEST_SHARE || share > FULL_SHARE || share % SMALLEST_SHARE))
    plan.impossible("Refusal.badShare");
  return { ...kind, rating, share };
}

export function giveCover(run: JunkRun, entity: JunkEntity, kind: CoverKind): void {
  run.showEffect(entity, run.addEffect(entity, { ...personalCover(kind), until: "battle" }));
}

export const takeCover: Action = (plan) => {
  const { actor } = plan;
  plan.spend("half");
  const prone = hasStatus(actor, "prone");
  const stance = plan.choose(
    "option",
    say("Field.stance"),
    choicesOf("Stance", ["crouch", "lie"]),
    prone ? "lie" : "crouch",
  );
  if (prone && stance?.value === "crouch") plan.refuse("Refusal.standUpFirst");
  if (actor.state.altitude || actor.state.aboard) plan.refuse("Refusal.notOnFoot");
  const cover = chooseCover(plan, true);
  return (run) => {
    run.endEffects(actor, ({ status }) => status === "peeking" || (status === "crouching" && stance?.value === "lie"));
    if (cover) giveCover(run, actor, cover);
    if (stance?.value === "crouch")
      run.showEffect(actor, run.addEffect(actor, { ...statusEffect("crouching"), until: "battle" }));
    else if (!prone) afflict(run, actor, "prone");
  };
};

export const peek: Action = (plan) => {
  plan.spend("half");
  if (hasStatus(plan.actor, "peeking")) plan.refuse("Refusal.peekingAlready");
  return (run) => {
    run.showEffect(plan.actor, run.addEffect(plan.actor, { ...statusEffect("peeking"), until: "battle" }));
  };
};

export const standUp: Action = (plan) => {
  plan.spend("half");
  return planStandUp<JunkEntity>(plan, plan.chooseCharacter("ally", plan.actor), ["prone", "crouching"]);
};
