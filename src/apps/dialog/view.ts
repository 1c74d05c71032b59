import { formatNumber, t, translate } from "../../foundry/i18n";
import { mayOverride } from "../../foundry/settings";
import { iconPath } from "../../foundry/system";
import type { Intent } from "../../play/actions/intent";
import type { RulesSnapshot } from "../../play/snapshot/snapshot";
import { isAffliction } from "../../rules/conditions/table";
import type { Options } from "../../rules/core/options";
import type { Field, Plan } from "../../rules/core/plan";
import type { Planned } from "../../rules/core/ruleset";
import { type Phrase, say, signed } from "../../rules/core/text";
import { accentOf, percent } from "../text/format";
import { hintOf } from "../text/hints";
import { type ListField, objectionsTo } from "./choices";
import { minimapOf } from "./minimap";
import { labelsOf } from "./namesakes";

function pictureOf({ actor }: Planned, { name }: ListField, value: string): string | undefined {
  if (name === "condition") return isAffliction(value) ? iconPath(`status/${value}`) : undefined;
  return name === "with" || name === "power" ? actor?.items.find(({ id }) => id === value)?.img : undefined;
}

function choicesView(snapshot: RulesSnapshot, intent: Intent, planned: Planned, field: ListField) {
  const { plan } = planned;
  const objections = objectionsTo(snapshot, intent, field);
  // If every choice is refused, the fix may take two changes, so none is disabled.
  const hasCure = field.kind === "many" || objections.includes(undefined);
  const labels = labelsOf(snapshot.world, planned.actor, field.choices);
  const chosen = [field.value].flat();
  return field.choices.map(({ value, label, hint }, index) => {
    const checked = chosen.includes(value);
    const objection = checked && !plan.refusals.length ? undefined : objections[index];
    return {
      value,
      checked,
      label: labels[index] ?? "",
      hint: translate(hint ?? ""),
      rule: hintOf(label),
      img: pictureOf(planned, field, value),
      objection: objection && translate(objection),
      // A user who may override can still pick it. So can anyone pick a weapon, since another maneuver may suit it.
      disabled: !!objection && hasCure && !checked && !mayOverride() && field.name !== "with",
    };
  });
}

/** Creatures stay in the rules' order, the likeliest first. Other drop-down lists are alphabetical, after "none". */
function listView(snapshot: RulesSnapshot, intent: Intent, planned: Planned, field: ListField) {
  const ofCreatures = field.name === "target" || field.name === "source";
  const choices = choicesView(snapshot, intent, planned, field);
  const rank = ({ value }: { value: string }): number => Number(value !== "none");
  if (field.kind === "select" && !ofCreatures)
    choices.sort((a, b) => rank(a) - rank(b) || a.label.localeCompare(b.label, game.i18n.lang));
  return { choices, ofCreatures, input: field.kind === "many" ? "checkbox" : "radio" };
}

function fieldView(snapshot: RulesSnapshot, intent: Intent, planned: Planned, field: Field) {
  return {
    name: field.name,
    label: translate(field.label),
    value: field.value,
    [field.kind]: true,
    ...("choices" in field ? listView(snapshot, intent, planned, field) : {}),
    ...(field.kind === "square" && field.value
      ? { east: field.value.x - field.origin.x, south: field.value.y - field.origin.y }
      : {}),
  };
}

/** One tick box for each modifier, however many of the action's rolls it is on. */
function modifiersView({ tests, switches }: Plan) {
  const all = new Map(tests.flatMap(({ modifiers }) => modifiers.map((each) => [each.id, each] as const)));
  const modifiers = [...all.values()].map(({ id, label, value, on, derived }) => ({
    id,
    on,
    fixed: derived,
    label: translate(label),
    rule: hintOf(label),
    value: signed(value),
    tone: value > 0 ? "good" : "bad",
  }));
  return [
    ...modifiers,
    ...switches.map(({ id, label, on }) => ({ id, on, label: translate(label), rule: hintOf(label) })),
  ];
}

export const standInsOf = ({ plan }: Planned, options: Options): string[] =>
  plan.fields.flatMap(({ kind, name, label, value }) =>
    kind === "number" && name in options && options[name] === undefined && value !== undefined
      ? t("Input.standIn", { field: label, value })
      : [],
  );

/** Replaces "Pick a target" with "No targets" when the list of targets is empty. */
function inPlainWords({ fields }: Plan, reason: Phrase): Phrase {
  const isEmpty = fields.some((field) => field.name === "target" && "choices" in field && !field.choices.length);
  return isEmpty && reason.key === "Refusal.needTarget" ? say("Refusal.noTargets") : reason;
}

export function dialogView(snapshot: RulesSnapshot, intent: Intent, planned: Planned) {
  const { plan, actor, cost } = planned;
  const { refusals } = plan;
  const expectedDamage = plan.expectedDamage();
  const square = plan.fields.find((field) => field.kind === "square");
  return {
    faction: accentOf(snapshot.actors.get(actor?.ref ?? "")),
    icon: iconPath(plan.icon || "action/effect"),
    heading: translate(plan.title),
    subheading: [actor?.name, translate(cost)].filter(Boolean).join(" · "),
    fields: plan.fields.map((field) => fieldView(snapshot, intent, planned, field)),
    tests: plan.tests.map(({ title, base, modifier, odds, summary, oddsWithPrayer }) => ({
      title: translate(title),
      prayed: oddsWithPrayer !== undefined && t("Horizon.oddsWithPrayer", { odds: percent(oddsWithPrayer) }),
      sum: summary
        ? translate(summary)
        : `${translate(base.label)} ${base.value}${modifier ? ` ${signed(modifier)}` : ""}`,
      odds: percent(odds),
      width: Math.round(odds * 100),
    })),
    map: square && { label: translate(square.label), ...minimapOf(snapshot.world, actor, square) },
    modifiers: modifiersView(plan),
    expected:
      expectedDamage === null ? "" : t("Dialog.expected", { n: formatNumber(Math.round(expectedDamage * 10) / 10) }),
    notes: plan.notes.flatMap((note) => translate(note).split("\n")).filter(Boolean),
    refusals: refusals.map(({ reason, kind }) => ({ text: translate(inPlainWords(plan, reason)), kind })),
    offersOverride: mayOverride() && refusals.some(({ kind }) => kind === "rule"),
    override: !!intent.options.override,
  };
}
