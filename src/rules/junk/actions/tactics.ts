import { forRounds, lasting } from "../../core/durations";
import { about, causedBy, type Effect } from "../../core/effects";
import { modifier } from "../../core/modifiers";
import { rule } from "../../core/rule";
import { say } from "../../core/text";
import type { Action, ActorPlan } from "../actor-plan";
import { AIM } from "../effects";
import { type Stat, STATS } from "../state";
import { statLabel } from "../stats";
import { rollTest } from "../tests";

export function chooseStat(plan: ActorPlan, side: string, stats: readonly Stat[] = STATS): Stat {
  const choices = stats.map((value) => ({ value, label: statLabel(value, side) }));
  return plan.choose("stat", say("Field.stat"), choices)?.value ?? "combat";
}

export const check: Action = (plan) => {
  const stat = chooseStat(plan, plan.actor.side);
  plan.title = say("Action.check.of", { stat: statLabel(stat, plan.actor.side) });
  const test = plan.test({ title: statLabel(stat, plan.actor.side), stat, tags: [] });
  return async (run) => {
    await rollTest(run, test);
  };
};

export const aim: Action = (plan) => {
  const { actor } = plan;
  const bonus = plan.spendHalfOrFull(say("Field.fullAim")) ? 2 : 1;
  const best = Math.max(bonus, ...AIM.allOn(actor).flatMap(({ rules }) => rules.map(({ value }) => value)));
  return (run) => {
    const draft = AIM.draft({ label: plan.title, icon: plan.icon, once: true, ...lasting("battle") });
    run.showEffect(actor, run.addEffect(actor, { ...draft, rules: [rule("bonus", best, "attack")] }));
  };
};

export const dodge: Action = (plan) => {
  const { world, actor } = plan;
  const enemy = plan.chooseCharacter("other");
  const penalty = plan.spendHalfOrFull(say("Field.fullDodge")) ? -2 : -1;
  if (!enemy) return null;
  return (run) => {
    const draft = {
      key: "dodge",
      label: plan.title,
      icon: plan.icon,
      ...about(enemy),
      ...forRounds(world, enemy.ref, 1),
    };
    run.showEffect(actor, run.addEffect(actor, { ...draft, rules: [rule("exposure", penalty, "attack", "subject")] }));
  };
};

const sway =
  (by: number): Action =>
  (plan) => {
    const target = plan.chooseCharacter("anyone");
    const stat = chooseStat(plan, target?.side ?? "");
    const full = plan.spendHalfOrFull(say("Field.fullSway"));
    const modifiers = [modifier("full", say("Cost.full"), full ? 1 : 0)];
    const test = plan.test({ title: plan.title, stat: "presence", tags: ["ability"], aimedAt: target, modifiers });
    if (!target) return null;
    return async (run) => {
      if (!(await rollTest(run, test)).success) return;
      // Effects from different actors, or on different stats, add up. A repeat only replaces the earlier one.
      const isSame = ({ key, source, rules }: Effect): boolean =>
        key === plan.action && source === plan.actor.ref && rules[0]?.scope === stat;
      run.removeEffects(target, isSame);
      const draft = {
        key: plan.action,
        label: plan.title,
        icon: plan.icon,
        once: true,
        stacks: true,
        ...causedBy(plan.actor),
      };
      run.showEffect(
        target,
        run.addEffect(target, { ...draft, ...lasting("battle"), rules: [rule("bonus", by, stat)] }),
      );
    };
  };

export const inspire = sway(1);
export const demoralize = sway(-1);
