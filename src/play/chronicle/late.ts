import { isSame } from "../../engine/canonical";
import type { Card } from "../../engine/cards/card";
import { whenOf } from "./record";
import { lastRoundStored } from "./store";

/** For a step on a card whose round has ended: what corrects the chronicle once the step is written. Otherwise null. */
export async function amendmentFor(before: Card, after: Card): Promise<(() => Promise<void>) | null> {
  const { battle, round } = whenOf(before);
  const isLate = game.user.isGM && round > 0 && round <= lastRoundStored(battle);
  if (!isLate || isSame(before.reversals, after.reversals)) return null;
  return (await import("./amending")).prepareAmendment(before, after);
}
