import { isInCombat } from "../../rules/core/state";
import { takeSnapshot } from "../snapshot/snapshot";

/** The phrase key for why it is too late to refit, or null. */
export async function whyNoRefit({ uuid }: Actor.Implementation): Promise<string | null> {
  const { world } = await takeSnapshot({ focus: uuid });
  return isInCombat(world, uuid) ? "Builder.inCombat" : null;
}
