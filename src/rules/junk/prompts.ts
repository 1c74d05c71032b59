import type { Prompt } from "../core/outcome";
import { say } from "../core/text";
import type { Blow } from "./attack/hits";
import { shareBlow } from "./attack/landing";
import { bleed } from "./harm";
import { type Character, characterAt, type JunkRun, type JunkWorld } from "./state";
import { isDead, isDown } from "./stats";
import { deliverToTarget } from "./talents/deliver";
import { fearsHisOwnMore } from "./talents/fear";
import { type Resistance, resistanceTest } from "./talents/resistance";
import { afterResisting } from "./talents/specials/table";
import { rollTest } from "./tests";

async function resist(run: JunkRun, victim: Character, resistance: Resistance): Promise<void> {
  const { invocation, tags } = resistance;
  if (isDead(victim) || (isDown(victim) && tags.includes("resist-fear"))) return;
  if (tags.includes("resist-fear") && (await fearsHisOwnMore(run, victim))) return;
  const { success } = await rollTest(run, resistanceTest(run.world, victim, resistance), "resist");
  const sequel = afterResisting(invocation.special);
  if (sequel) await sequel(run, invocation, victim, success);
  else if (!success) await deliverToTarget(run, invocation, victim);
}

/** Carries on from a prompt. `picks` are the indexes of the choices ticked; none declines. */
export async function answerPrompt(run: JunkRun, prompt: Prompt, picks: number[]): Promise<void> {
  const who = characterAt(run.world, prompt.who);
  if (prompt.kind === "protect") await shareBlow(run, prompt.data as Blow, who, picks);
  else if (who) await resist(run, who, prompt.data as Resistance);
  else run.note(say("Refusal.gone"));
  await bleed(run, "");
}

/** The chance that he passes, for the button that rolls it. */
export function oddsOfPrompt(world: JunkWorld, prompt: Prompt): number | null {
  const who = characterAt(world, prompt.who);
  if (!who || prompt.kind !== "resist") return null;
  return isDown(who) ? 0 : resistanceTest(world, who, prompt.data as Resistance).odds;
}
