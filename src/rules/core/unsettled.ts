import { copyEntity } from "./copy";
import type { Chance } from "./dice";
import type { Ruleset } from "./ruleset";
import { Run } from "./run";
import type { Ref, World } from "./state";

// Undo out of order can leave a state that no card made, like 0 health with no recovery under way.

/** The run, with the aftermath of that creature's state as it is. */
export async function settled(run: Run, rules: Ruleset, ref: Ref): Promise<Run> {
  run.unsettled.push(ref);
  await rules.aftermath(run);
  return run;
}

/** The trial asks only whether anything would follow, so it rolls no real dice. */
const TRIAL: Chance = {
  roll: ({ count }) => Promise.resolve(new Array<number>(count).fill(1)),
  table: () => Promise.resolve([]),
  newId: () => "trial",
};

export async function isUnsettled(world: World, rules: Ruleset, ref: Ref): Promise<boolean> {
  const entities = new Map([...world.entities].map(([each, entity]) => [each, copyEntity(entity)]));
  return (await settled(new Run({ ...world, entities }, TRIAL), rules, ref)).made.length > 0;
}
