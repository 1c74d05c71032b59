import { headingOf } from "../core/actions";
import { Plan } from "../core/plan";
import type { Payer } from "./money";
import type { HorizonOptions } from "./options";
import type { HorizonWorld } from "./state";

/** The start of a ship's or a store's action, which costs nothing. Its entry, if it has one, gives it its heading. */
export function startOwnersPlan<Owner extends Payer>(
  world: HorizonWorld,
  owner: Owner,
  action: string,
  entry: Parameters<typeof headingOf>[1] | undefined,
  options: HorizonOptions,
) {
  const plan = Object.assign(new Plan(world, options), entry && headingOf(action, entry));
  return { plan, actor: owner, own: [owner.ref], cost: "", resolver: null };
}
