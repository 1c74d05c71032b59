import type { Card } from "../../engine/cards/card";
import { whereOf } from "../../engine/environment";
import { takeSnapshot } from "../../play/snapshot/snapshot";
import type { Prompt } from "../../rules/core/outcome";
import type { JunkWorld } from "../../rules/junk/state";

/** For those of the prompts that are a roll, by id. The chat log is drawn at start-up, so this loads no ruleset. */
export async function oddsOfPrompts(card: Card, prompts: Prompt[]): Promise<Map<string, number | null>> {
  const rolls = prompts.filter(({ kind }) => kind === "resist");
  if (!rolls.length) return new Map();
  const { oddsToResist } = await import("../../rules/junk/talents/resistance");
  const { world } = await takeSnapshot({ ...whereOf(card), include: rolls.map(({ who }) => who) });
  return new Map(rolls.map((prompt) => [prompt.id, oddsToResist(world as JunkWorld, prompt)]));
}
