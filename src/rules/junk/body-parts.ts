// The body part that a called shot names, from the dialog to the critical wound that it causes.
import type { TableRow } from "../core/dice";
import type { Effect, EffectDraft } from "../core/effects";
import { choicesOf } from "../core/plan";
import { say, type Text } from "../core/text";
import { CRITICAL_WOUND } from "./effects";
import type { JunkPlan } from "./state";

const BODY_PARTS = ["head", "torso", "arm", "leg"] as const;

export const partLabel = (part: string): Text => say(`BodyPart.${part}`);

export function chooseBodyPart(plan: JunkPlan): string {
  return plan.choose("body-part", say("Field.bodyPart"), choicesOf("BodyPart", BODY_PARTS))?.value ?? "";
}

/** A critical wound that the GM has yet to name. `part` is empty unless a called shot caused it. */
export const unnamedWound = (part: string): EffectDraft =>
  CRITICAL_WOUND.draft({
    label: part ? say("Effect.critical-wound-in", { part: partLabel(part) }) : say("Effect.critical-wound"),
    group: "critical",
    icon: "status/critical",
    stacks: true,
    until: "treated",
    data: part ? { part } : {},
  });

export const isUnnamed = ({ label }: Effect): boolean =>
  typeof label === "object" && "key" in label && label.key.startsWith("Effect.critical-wound");

/** The rows that suit the part, renumbered with their weights kept. A row that names no part suits every part. */
export function rowsForPart(table: readonly TableRow[], part: string): readonly TableRow[] {
  const suited = table.filter(({ mechanics }) => !mechanics.part || mechanics.part === part);
  if (!part || !suited.length) return table;
  let high = 0;
  return suited
    .toSorted((a, b) => a.high - b.high)
    .map((row) => ({ ...row, low: high + 1, high: (high += row.high - row.low + 1) }));
}
