import type { Effect } from "../core/effects";
import type { Ref } from "../core/state";
import { AFFLICTIONS } from "./table";

/** The actors without whom the effect ends. */
export function requiredActorsOf({ status, source, subject, until, rules }: Effect): Ref[] {
  const needsSource =
    !!AFFLICTIONS[status]?.sourced || until === "sustained" || rules.some(({ when }) => when.includes("source"));
  return [needsSource ? source : "", subject].filter(Boolean);
}
