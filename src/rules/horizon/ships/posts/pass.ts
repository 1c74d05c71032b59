import { addTally } from "../../../core/tallies";
import { say } from "../../../core/text";
import { isDone, PASSED, postLabel } from "../phases";
import type { PostAction } from "../ship-plan";

export const pass: PostAction = (plan) => {
  const { world, ship, post } = plan;
  if (!plan.inCombat) return plan.impossible("Ship.Refusal.notInCombat", { name: ship.name });
  if (isDone(world, ship, post)) plan.impossible("Ship.Refusal.acted", { post: postLabel(post) });
  return (run) => {
    run.pay(addTally(ship, PASSED.key(world, post)));
    run.note(say("Ship.Line.passes", { name: plan.actor.name }));
  };
};
