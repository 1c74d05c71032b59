import { sum } from "../../core/odds";
import type { Rolled } from "../harm";
import { type Character, isTalent, type JunkEntity, type JunkRun, STATS, type Talent } from "../state";
import { prepareTest, rollTest } from "../tests";
import { deliverFailure, deliverToTarget, deliverToUser, rollAmount } from "./deliver";
import { invocationOf } from "./invocation";
import { keyOf } from "./passives";
import { spendUse } from "./uses";

export const ridersOf = ({ items }: Character): Talent[] =>
  items.filter(isTalent).filter(({ use }) => use.cost === "rider");

export interface RiderResult {
  /** Damage that is added to the hit, so that the two count as one loss. */
  extra: Rolled;
  /** Applies the rider's other steps. Call it after the damage. */
  follow: () => Promise<void>;
}

/** Rolls a rider's check against someone who was just hit. */
export async function rollRider(
  run: JunkRun,
  user: Character,
  rider: Talent,
  victim: JunkEntity,
): Promise<RiderResult> {
  const invocation = { ...invocationOf(run.world, user, rider), subject: victim.ref };
  const stat = STATS.find((each) => each === rider.use.check);
  const spec = { title: rider.label, tags: ["ability", "harm", keyOf(rider)], aimedAt: victim };
  spendUse(run, user, rider);
  const result = stat && (await rollTest(run, prepareTest(run.world, user, { ...spec, stat }), "rider"));
  if (result && !result.success) {
    return {
      extra: { terms: [], total: 0 },
      follow: () => deliverFailure(run, invocation, user, [victim], result.failedBy),
    };
  }
  const joining = invocation.steps.filter(
    ({ kind, on, after }) => kind === "damage" && on === "target" && after === "success",
  );
  const amounts: number[] = [];
  for (const step of joining) amounts.push((await rollAmount(run, invocation, step)).total);
  const rest = { ...invocation, steps: invocation.steps.filter((step) => !joining.includes(step)) };
  return {
    extra: { terms: amounts.map((value) => ({ label: rider.label, value })), total: sum(amounts) },
    follow: async () => {
      await deliverToUser(run, rest, user);
      if (victim.type === "character") await deliverToTarget(run, rest, victim);
    },
  };
}
