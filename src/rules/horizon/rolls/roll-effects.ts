import { endGrab } from "../../conditions/grab";
import { set } from "../../core/changes";
import { causedBy } from "../../core/effects";
import { rule } from "../../core/rule";
import { say } from "../../core/text";
import { lose, restore } from "../harm";
import { CRITICAL_AT, D6 } from "../odds";
import { armsOf, SURPRISE } from "../person";
import { SHIP_ROLL_EFFECTS, SHIP_SETBACKS } from "../ships/roll-effects";
import { type HorizonRun, type Person, personAt } from "../state";
import { WORKSHOP_ROLL_EFFECTS } from "../workshop/roll-effects";
import type { RollEffect } from "./pending-roll";

const SNEAK_ATTACK = 2;

export function giveSurprise(run: HorizonRun, person: Person): void {
  const draft = {
    key: SURPRISE.key,
    label: say("Action.surprise.name"),
    icon: "action/surprise",
    note: say("Horizon.Effect.surprise"),
  };
  run.showEffect(person, run.addEffect(person, { ...draft, until: "battle" }));
}

const infiltration: RollEffect = (run, sixes, actor) => {
  if (sixes < CRITICAL_AT) return;
  const draft = { key: "sneak-attack", label: say("Horizon.Effect.sneakAttack"), icon: "action/sneak", once: true };
  run.showEffect(
    actor,
    run.addEffect(actor, { ...draft, until: "battle", rules: [rule("bonus", SNEAK_ATTACK, "attack")] }),
  );
};

const SURVIVAL_RESULTS = ["way", "shelter", "water", "food"];

/** What a failed roll does, for the few where it does anything. */
export const SETBACKS: Record<string, RollEffect> = SHIP_SETBACKS;

/** What a successful roll does. */
export const ROLL_EFFECTS: Record<string, RollEffect> = {
  ...SHIP_ROLL_EFFECTS,
  ...WORKSHOP_ROLL_EFFECTS,
  infiltration,

  async sneak(run, sixes, actor, target, pending) {
    giveSurprise(run, actor);
    const draft = {
      key: "opening",
      label: say("Horizon.Effect.opening"),
      icon: "action/sneak",
      note: say("Horizon.Effect.openingNote"),
    };
    run.showEffect(actor, run.addEffect(actor, { ...draft, until: "battle" }));
    await infiltration(run, sixes, actor, target, pending);
  },

  manipulation(run, sixes, _actor, target) {
    if (target && sixes >= CRITICAL_AT) lose(run, target, "stress", sixes);
  },

  command(run, sixes, actor, _target, { others }) {
    const draft = {
      key: "command",
      label: say("Skill.command"),
      icon: "action/command",
      once: true,
      ...causedBy(actor),
    };
    for (const follower of others.flatMap((ref) => personAt(run.world, ref) ?? [])) {
      run.showEffect(
        follower,
        run.addEffect(follower, { ...draft, until: "battle", rules: [rule("bonus", sixes, "any")] }),
      );
    }
  },

  async survival(run, sixes, actor) {
    const level = sixes >= CRITICAL_AT ? "critical" : "limited";
    const n = level === "critical" ? (await run.rollOne("table", D6)).result : 0;
    const group = run.chance.newId();
    for (const [index, result] of SURVIVAL_RESULTS.entries()) {
      const accept = say(`Horizon.Survival.${level}.${result}`, { n });
      run.ask({
        kind: "result",
        who: actor.ref,
        group,
        text: index ? "" : say("Horizon.Prompt.oneOf"),
        accept,
        idle: true,
        data: accept,
      });
    }
  },

  "first-aid"(run, sixes, _actor, patient, { choice }) {
    const track = choice === "mind" ? "stress" : "damage";
    if (patient) restore(run, patient, track, sixes, "first-aid");
  },

  stabilize(run, _sixes, _actor, patient, { choice }) {
    if (!patient) return;
    run.reckon("alive", patient.ref, () => undefined);
    run.endEffects(patient, ({ id }) => id === choice);
  },

  "clear-jam"(run, _sixes, actor, _target, { choice }) {
    const arms = armsOf(actor).find(({ id }) => id === choice);
    if (!arms) return;
    run.change(set(arms, "jammed", false));
    run.note(say("Line.unjammed", { what: arms.label }), "good");
  },

  escape: (run, _sixes, actor) => endGrab(run, actor),
};
