import { routePrompts } from "../core/prompts";
import { say } from "../core/text";
import { PROTECT, shareBlow } from "./attack/landing";
import { bleed } from "./harm";
import { REQUEST_PROMPTS } from "./requested-rolls";
import { type Character, characterAt, type JunkRun } from "./state";
import { isDead, isDown } from "./stats";
import { deliverToTarget } from "./talents/deliver";
import { fearsAllyMore } from "./talents/fear";
import { RESIST, type Resistance, resistanceTest } from "./talents/resistance";
import { afterResisting } from "./talents/specials/table";
import { rollTest } from "./tests";

async function resist(run: JunkRun, victim: Character, resistance: Resistance): Promise<void> {
  const { invocation, tags } = resistance;
  if (isDead(victim) || (isDown(victim) && tags.includes("resist-fear"))) return;
  if (tags.includes("resist-fear") && (await fearsAllyMore(run, victim))) return;
  const { success } = await rollTest(run, resistanceTest(run.world, victim, resistance), "resist");
  const sequel = afterResisting(invocation.special);
  if (sequel) await sequel(run, invocation, victim, success);
  else if (!success) await deliverToTarget(run, invocation, victim);
}

export const PROMPTS = routePrompts<JunkRun>([
  ...REQUEST_PROMPTS,
  PROTECT.handledBy({
    async answer(run, { who, data }, picks) {
      await shareBlow(run, data, characterAt(run.world, who), picks);
      await bleed(run, "");
    },
  }),
  RESIST.handledBy({
    async answer(run, { who, data }) {
      const victim = characterAt(run.world, who);
      if (!victim) run.note(say("Refusal.gone"));
      else
        await run.rollingFor(victim, async () => {
          await resist(run, victim, data);
          await bleed(run, "");
        });
    },
    odds(world, { who, data }) {
      const victim = characterAt(world, who);
      if (!victim) return null;
      return isDown(victim) ? 0 : resistanceTest(world, victim, data).odds;
    },
  }),
]);
