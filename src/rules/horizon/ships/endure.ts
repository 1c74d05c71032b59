import { modifier } from "../../core/modifiers";
import { say } from "../../core/text";
import { DECOMPRESSION } from "../effects";
import { whatIncapacitates } from "../person";
import { type Action, PersonPlan } from "../person-plan";
import { beginRoll } from "../rolls/flow";
import { pendingRollOf } from "../rolls/pending-roll";
import { defineRollEffect } from "../rolls/roll-effects";
import type { HorizonRun, Person } from "../state";
import { succumb } from "./vacuum";

const ENDURE = defineRollEffect("endure", { continues: true, failure: (run, _sixes, actor) => succumb(run, actor) });

/**
 * The roll to survive without air, which gets harder each time. Nothing forbids it, and an incapacitated actor fails.
 */
export const endure: Action = (plan) => {
  const { actor } = plan;
  const [effect] = DECOMPRESSION.allOn(actor);
  if (!effect) return plan.impossible("Refusal.noSuchEffect", { name: actor.name });
  plan.immediate = true;
  if (whatIncapacitates(actor)) return (run) => succumb(run, actor);
  const rolls = effect.data.rolls ?? 0;
  const title = [actor.name, effect.label];
  const pool = plan.unshownPool({
    skill: "force",
    title,
    modifiers: [modifier("vacuum", say("Ship.Modifier.vacuum"), -rolls)],
  });
  plan.tests.push(pool);
  return (run) => {
    run.pay(DECOMPRESSION.edit(actor, effect, { rolls: rolls + 1 }));
    return beginRoll(run, actor, pendingRollOf(plan, ENDURE, pool));
  };
};

export async function endureNow(run: HorizonRun, person: Person): Promise<void> {
  await endure(new PersonPlan(run.world, person, "endure", {}))?.(run);
}
