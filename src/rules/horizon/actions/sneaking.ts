import { modifier, type Modifier } from "../../core/modifiers";
import { choicesOf } from "../../core/plan";
import { rule } from "../../core/rule";
import { say } from "../../core/text";
import { OPENING, SURPRISE } from "../effects";
import { CRITICAL_AT } from "../odds";
import type { Action } from "../person-plan";
import { planOpposed } from "../rolls/planning";
import { defineRollEffect } from "../rolls/roll-effects";
import type { HorizonRun, Person } from "../state";

export const SNEAKING = { close: -2, short: 0, long: 2, extreme: 4 };

const AMBUSH = 2;
const SNEAK_ATTACK = 2;

export function giveSurprise(run: HorizonRun, person: Person): void {
  const draft = SURPRISE.draft({
    label: say("Action.surprise.name"),
    icon: "action/surprise",
    note: say("Horizon.Effect.surprise"),
  });
  run.showEffect(person, run.addEffect(person, { ...draft, until: "battle" }));
}

function grantSneakAttack(run: HorizonRun, sixes: number, actor: Person): void {
  if (sixes < CRITICAL_AT) return;
  const draft = { key: "sneak-attack", label: say("Horizon.Effect.sneakAttack"), icon: "action/sneak", once: true };
  run.showEffect(
    actor,
    run.addEffect(actor, { ...draft, until: "battle", rules: [rule("bonus", SNEAK_ATTACK, "attack")] }),
  );
}

export const INFILTRATION = defineRollEffect("infiltration", { success: grantSneakAttack });

const SNEAK = defineRollEffect("sneak", {
  success(run, sixes, actor) {
    giveSurprise(run, actor);
    const draft = OPENING.draft({
      label: say("Horizon.Effect.opening"),
      icon: "action/sneak",
      note: say("Horizon.Effect.openingNote"),
    });
    run.showEffect(actor, run.addEffect(actor, { ...draft, until: "battle" }));
    grantSneakAttack(run, sixes, actor);
  },
});

export const sneak: Action = (plan) => {
  const victim = plan.choosePerson();
  const bands = choicesOf("Band", ["close", "short", "long", "extreme"]);
  const band = plan.choose("band", say("Horizon.Field.howNear"), bands, "short")?.value ?? "short";
  const ambush = plan.tick(say("Horizon.Field.circumstances"), "Horizon.Circumstance", ["ambush"]).length > 0;
  const modifiers: Modifier[] = [
    modifier("band", say(`Band.${band}`), SNEAKING[band]),
    modifier("ambush", say("Horizon.Circumstance.ambush"), ambush ? AMBUSH : 0),
  ];
  return planOpposed(plan, SNEAK, { skill: "infiltration", modifiers }, victim, "observation");
};
