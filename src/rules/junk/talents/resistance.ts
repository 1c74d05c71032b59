import { modifier } from "../../core/modifiers";
import { definePrompt } from "../../core/prompts";
import { say } from "../../core/text";
import type { Character, JunkRun, JunkWorld, Stat } from "../state";
import { statLabel } from "../stats";
import { prepareTest, type Test } from "../tests";
import type { Invocation } from "./invocation";

/** A check that a card waits for. If it fails, the invocation affects the victim. */
export interface Resistance {
  stat: Stat;
  bonus: number;
  tags: string[];
  invocation: Invocation;
}

export const RESIST = definePrompt<Resistance>("resist");

export function askToResist(run: JunkRun, victim: Character, resistance: Resistance): void {
  const stat = statLabel(resistance.stat, victim.side);
  const text = say("Prompt.resist", { name: victim.name, stat, what: resistance.invocation.label });
  RESIST.ask(run, { who: victim.ref, text, data: resistance });
}

export function resistanceTest(
  world: JunkWorld,
  victim: Character,
  { stat, bonus, tags, invocation }: Resistance,
): Test {
  const title = say("Line.resists", { name: victim.name, what: invocation.label });
  return prepareTest(world, victim, {
    title,
    stat,
    tags,
    modifiers: [modifier("difficulty", invocation.label, bonus)],
  });
}
