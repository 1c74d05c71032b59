import { refuseIfForbidden } from "../../conditions/active-rules";
import { afflict } from "../../conditions/afflict";
import { canHold, endGrab, holderOf, victimOf } from "../../conditions/grab";
import { lasting } from "../../core/durations";
import { hasStatus } from "../../core/effects";
import { movedTo, overlaps, touches } from "../../core/geometry";
import { say } from "../../core/text";
import type { Action } from "../actor-plan";
import { recordAttack } from "../attack/record";
import { checkStraightPath, relocate, TOWED, towedBy } from "../movement";
import { occupantOf } from "../places";
import { statOf } from "../stats";
import { rollTest } from "../tests";

const MIGHT_BELOW_ENDURANCE = 2;

export const grab: Action = (plan) => {
  const { world, actor } = plan;
  plan.spend("half", "attack");
  const victim = plan.chooseCharacter("other");
  const test = plan.test({
    title: plan.title,
    stat: "combat",
    tags: ["ability", "attack", "harm", "melee"],
    aimedAt: victim,
  });
  if (!victim) return null;
  plan.requireAdjacent(victim);
  const held = victimOf(world, actor);
  if (held) plan.refuse("Refusal.holdingAlready", { name: held.name });
  if (actor.state.aboard || victim.state.aboard) plan.refuse("Refusal.notOnFoot");
  const might = statOf(world, actor, "endurance") - MIGHT_BELOW_ENDURANCE;
  if (!canHold(actor, might, victim)) plan.refuse("Refusal.tooLarge", { name: victim.name });
  return async (run) => {
    const { success } = await rollTest(run, test);
    recordAttack(run, actor, [victim], success ? [victim] : []);
    if (success) afflict(run, victim, "grabbed", actor, lasting("battle"));
  };
};

export const escape: Action = (plan) => {
  const { world, actor } = plan;
  plan.spend("half");
  if (!hasStatus(actor, "grabbed")) return plan.impossible("Refusal.notGrabbed", { name: actor.name });
  const test = plan.test({ title: plan.title, stat: "combat", tags: ["ability"], aimedAt: holderOf(world, actor) });
  return async (run) => {
    if ((await rollTest(run, test)).success) endGrab(run, actor);
  };
};

export const release: Action = (plan) => {
  const { world, actor } = plan;
  plan.spend("free");
  plan.immediate = true;
  const victim = victimOf(world, actor);
  const towed = towedBy(world, actor);
  if (!victim && !towed.length) return plan.impossible("Refusal.holdingNobody", { name: actor.name });
  return (run) => {
    if (victim) endGrab(run, victim);
    for (const each of towed) run.endEffects(each, ({ key }) => key === TOWED);
  };
};

export const shift: Action = (plan) => {
  const { world, actor } = plan;
  plan.spend("half");
  plan.immediate = true;
  const victim = victimOf(world, actor);
  if (!victim) return plan.impossible("Refusal.holdingNobody", { name: actor.name });
  refuseIfForbidden(plan, victim, "forced-move", [actor]);
  const to = actor.area && victim.area ? plan.square(say("Field.moveTo"), actor.area, victim.size) : undefined;
  if (actor.area && victim.area) {
    if (!to) return plan.need("Refusal.needSquare");
    const place = movedTo(victim.area, to);
    checkStraightPath(plan, actor.area, place);
    const occupant = occupantOf(world, place, victim);
    if (!touches(place, actor.area) || overlaps(place, actor.area))
      plan.refuse("Refusal.notAdjacent", { name: actor.name });
    else if (occupant) plan.refuse("Refusal.occupied", { name: occupant.name });
  }
  return (run) => {
    relocate(run, victim, to);
    run.note(say("Line.isMoved", { name: victim.name }));
  };
};
