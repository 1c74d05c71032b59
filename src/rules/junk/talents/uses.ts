import { amountOf } from "../../core/formula";
import { addTally, tally, USES } from "../../core/tallies";
import type { Character, JunkRun, JunkWorld, Talent } from "../state";
import { variablesOf } from "../stats";
import { keyOf } from "./passives";

/** Null when it has no limit. */
export function usesLeft(world: JunkWorld, user: Character, talent: Talent): number | null {
  if (!talent.use.uses) return null;
  return Math.max(0, amountOf(talent.use.uses, variablesOf(world, user)) - tally(user, USES.key(keyOf(talent))));
}

export function spendUse(run: JunkRun, user: Character, talent: Talent): void {
  const { uses } = talent.use;
  if (uses) run.pay(addTally(user, USES.key(keyOf(talent)), 1, amountOf(uses, variablesOf(run.world, user))));
}
