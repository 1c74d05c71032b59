import { isSame } from "../../engine/canonical";
import { type Intent, planFor } from "../../play/actions/intent";
import type { RulesSnapshot } from "../../play/snapshot/snapshot";
import type { Options } from "../../rules/core/options";
import type { Field, Plan, Refusal } from "../../rules/core/plan";
import type { Planned } from "../../rules/core/ruleset";
import type { Text } from "../../rules/core/text";
import { appsById, type DialogFields } from "../rulesets";

export type ListField = Extract<Field, { choices: unknown }>;

/** The fields that all rulesets have. Each ruleset adds to these. */
const CORE_FIELDS: DialogFields = {
  situational: ["to", "distance", "others"],
  dependents: { target: ["to"], maneuver: ["to"], power: ["to", "option", "others"], cover: ["amount"] },
  unrestricted: ["others"],
};

const fieldsOf = (ruleset: string): DialogFields[] => [CORE_FIELDS, appsById(ruleset).dialog];

const without = (options: Options, names: readonly string[]): Options =>
  Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));

/** The options after the user picks one choice, or ticks or unticks it. */
export function pick(ruleset: string, options: Options, field: ListField, value: string, on = true): Options {
  if (field.kind === "many") {
    const rest = field.value.filter((each) => each !== value);
    return { ...options, [field.name]: on ? [...rest, value] : rest };
  }
  if (field.name === "with") return { ...without(options, ["maneuver", "to"]), with: [value] };
  const dependents = fieldsOf(ruleset).flatMap((each) => each.dependents[field.name] ?? []);
  return { ...without(options, dependents), [field.name]: value };
}

function prune(ruleset: string, options: Options, { fields }: Plan): Options {
  const situational = fieldsOf(ruleset).flatMap((each) => each.situational);
  const pruned = without(
    options,
    situational.filter((name) => !fields.some((field) => field.name === name)),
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

/** Plans the action, dropping the answers that no longer fit its fields. */
export function replan(snapshot: RulesSnapshot, intent: Intent): { planned: Planned; options: Options } {
  const first = planFor(snapshot, intent);
  const options = prune(snapshot.ruleset, intent.options, first.plan);
  const unchanged = isSame(options, intent.options);
  return { planned: unchanged ? first : planFor(snapshot, { ...intent, options }), options };
}

/** For each choice, the refusal that it alone causes, found by planning the action with it. */
export function objectionsTo(snapshot: RulesSnapshot, intent: Intent, field: ListField): (Text | undefined)[] {
  const isUnrestricted = fieldsOf(snapshot.ruleset).some(({ unrestricted }) => unrestricted.includes(field.name));
  if (field.kind === "select" || isUnrestricted) return [];
  const refusalsWith = (value: string, on: boolean): Refusal[] => {
    const options = pick(snapshot.ruleset, intent.options, field, value, on);
    const { planned } = replan(snapshot, { ...intent, options });
    return planned.plan.refusals.filter(({ kind }) => kind !== "missing");
  };
  const each = field.choices.map(({ value }) => refusalsWith(value, true));
  return field.choices.map(({ value }, index) => {
    if (!each[index]?.length) return undefined;
    const baselines = field.kind === "many" ? [refusalsWith(value, false)] : each;
    return each[index].find(
      (refusal) => !baselines.every((others) => others.some((other) => isSame(other.reason, refusal.reason))),
    )?.reason;
  });
}
