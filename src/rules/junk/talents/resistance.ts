import { modifier } from "../../core/modifiers";
import type { Prompt } from "../../core/outcome";
import { say } from "../../core/text";
import { type Character, characterAt, type JunkRun, type JunkWorld, type Stat } from "../state";
import { statLabel } from "../stats";
import { prepareTest, type Test } from "../tests";
import type { Invocation } from "./invocation";

/** A check that a card waits for. If it fails, the invocation takes hold. */
export interface Resistance {
  stat: Stat;
  bonus: number;
  tags: string[];
  invocation: Invocation;
}

export function askToResist(run: JunkRun, victim: Character, resistance: Resistance): void {
  const stat = statLabel(resistance.stat, victim.side);
  const text = say("Prompt.resist", { name: victim.name, stat, what: resistance.invocation.label });
  run.ask({ kind: "resist", who: victim.ref, text, data: resistance });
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

/** The chance that he passes, for the button that rolls it. */
export function oddsToResist(world: JunkWorld, { who, data }: Prompt): number | null {
  const victim = characterAt(world, who);
  return victim ? resistanceTest(world, victim, data as Resistance).odds : null;
}
