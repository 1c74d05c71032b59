import { type Intent, planFor } from "../../play/actions/intent";
import type { RulesSnapshot } from "../../play/snapshot/snapshot";
import type { Options } from "../../rules/core/options";
import type { Field, Plan, Refusal } from "../../rules/core/plan";
import type { Planned } from "../../rules/core/ruleset";
import type { Text } from "../../rules/core/text";

export type ListField = Extract<Field, { choices: unknown }>;

/** Answers that mean nothing once their question is no longer asked. */
const CIRCUMSTANTIAL = ["to", "distance", "others", "in-melee", "into-melee", "band", "parts", "body-part"];

/** What was answered with another in mind, and is asked afresh when that one changes. */
const FOLLOWERS: Record<string, string[]> = {
  target: ["to"],
  maneuver: ["to"],
  power: ["to", "option", "others"],
  option: ["parts"],
  cover: ["amount", "share"],
};

const without = (options: Options, names: readonly string[]): Options =>
  Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));

/** The options after the player picks, or for a tick box toggles, one choice. */
export function pick(options: Options, field: ListField, value: string, on = true): Options {
  if (field.kind === "many") {
    const rest = field.value.filter((each) => each !== value);
    return { ...options, [field.name]: on ? [...rest, value] : rest };
  }
  if (field.name === "with") return { ...without(options, ["maneuver", "to"]), with: [value] };
  return { ...without(options, FOLLOWERS[field.name] ?? []), [field.name]: value };
}

function prune(options: Options, { fields }: Plan): Options {
  const pruned = without(
    options,
    CIRCUMSTANTIAL.filter((name) => !fields.some((field) => field.name === name)),
  );
  for (const field of fields) {
    if (field.kind === "many" && field.name === "riders" && options.riders) pruned.riders = field.value;
    if (field.kind !== "one" || options[field.name] === undefined) continue;
    if (field.name === "with") pruned.with = (options.with ?? []).slice(0, 1);
    else if (!field.choices.some(({ value }) => value === options[field.name]) && field.value)
      pruned[field.name] = field.value;
  }
  return pruned;
}

/** Plans it, after dropping the answers that no longer fit the questions. */
export function replan(snapshot: RulesSnapshot, intent: Intent): { planned: Planned; options: Options } {
  const first = planFor(snapshot, intent);
  const options = prune(intent.options, first.plan);
  const unchanged = JSON.stringify(options) === JSON.stringify(intent.options);
  return { planned: unchanged ? first : planFor(snapshot, { ...intent, options }), options };
}

const isSame = (a: Refusal, b: Refusal): boolean => JSON.stringify(a.reason) === JSON.stringify(b.reason);

/** For each choice, the refusal that is its own doing, found by planning the action with it. */
export function objectionsTo(snapshot: RulesSnapshot, intent: Intent, field: ListField): (Text | undefined)[] {
  const refusalsWith = (value: string, on: boolean): Refusal[] => {
    const { planned } = replan(snapshot, { ...intent, options: pick(intent.options, field, value, on) });
    return planned.plan.refusals.filter(({ kind }) => kind !== "missing");
  };
  const each = field.choices.map(({ value }) => refusalsWith(value, true));
  return field.choices.map(({ value }, index) => {
    const baselines = field.kind === "many" ? [refusalsWith(value, false)] : each;
    return each[index]?.find((refusal) => !baselines.every((others) => others.some((other) => isSame(other, refusal))))
      ?.reason;
  });
}
