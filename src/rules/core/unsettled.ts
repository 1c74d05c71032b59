import { copyEntities } from "./copy";
import type { Chance } from "./dice";
import type { Ruleset } from "./ruleset";
import { Run } from "./run";
import type { Ref, World } from "./state";

// Undo out of order can leave a state that no card made, like 0 health with no recovery under way.

/** Runs the aftermath for that creature's current state, and returns the run. */
export async function settled(run: Run, rules: Ruleset, ref: Ref): Promise<Run> {
  run.unsettled.push(ref);
  await rules.aftermath(run);
  return run;
}

/** Dice for a trial run, which only asks whether anything would follow. */
const TRIAL: Chance = {
  roll: ({ count }) => Promise.resolve(new Array<number>(count).fill(1)),
  table: () => Promise.resolve([]),
  newId: () => "trial",
};

/** Whether an aftermath is due for the creature. The world is left as it is. */
export async function isUnsettled(world: World, rules: Ruleset, ref: Ref): Promise<boolean> {
  const entities = copyEntities(world);
  return (await settled(new Run({ ...world, entities }, TRIAL), rules, ref)).made.length > 0;
}
