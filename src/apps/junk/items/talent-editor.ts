import { isRolled } from "../../../data/junk/talent";
import { t, translate } from "../../../foundry/i18n";
import { entriesOf } from "../../../play/snapshot/catalogue";
import { AFFLICTIONS } from "../../../rules/conditions/table";
import { scopeLabel } from "../../../rules/core/describe";
import { readFormula } from "../../../rules/core/formula";
import { RULE_KINDS } from "../../../rules/core/rule";
import { ACTIONS } from "../../../rules/junk/actions/table";
import { SIDES, STATS } from "../../../rules/junk/state";
import { TEMPORARY_CRITICAL } from "../../../rules/junk/talents/deliver";
import { type Control, type Controls, type Option, optionsOf } from "../../sheets/form";
import * as words from "../../../rules/junk/talents/vocabulary";

type Kind = words.Step["kind"];

const ruleKinds: readonly string[] = RULE_KINDS;

const SHARES = ["100", "90", "80", "70", "60", "50", "40", "30", "20", "10"];

/** What `scope` may be for each kind of step. A kind that isn't here has none. */
const SCOPES: Partial<Record<Kind, readonly string[]>> = {
  bonus: words.ROLL_SCOPES,
  exposure: words.ROLL_SCOPES,
  edge: words.ROLL_SCOPES,
  "exposure-edge": words.ROLL_SCOPES,
  multiply: ["attack", "melee", "ranged", "charge"],
  pierce: ["attack", "melee", "ranged", "charge"],
  stat: STATS,
  forbid: words.FORBIDDABLE,
  only: ["move", "attack", "cast"],
  grant: words.GIFTS,
  suppress: words.GROUPS,
  fear: ["resist-fear", "resist-power"],
  condition: Object.keys(AFFLICTIONS),
  cover: SHARES,
  damage: ["reduced", "unreduced"],
  end: [TEMPORARY_CRITICAL, ...words.GROUPS, ...Object.keys(AFFLICTIONS)],
};

const WITHOUT_AMOUNT: Kind[] = ["pierce", "forbid", "only", "grant", "suppress", "condition"];
const WITH_WHEN: Kind[] = ["bonus", "exposure", "edge", "exposure-edge", "pierce", "forbid", "protect"];

const hasIdleDice = ({ kind, amount }: words.Step): boolean => !isRolled(kind) && readFormula(amount).dice.length > 0;

/** If the step's kind has changed, resets the fields that don't fit the new kind. */
export function fitStep(step: words.Step, before: words.Step | undefined): words.Step {
  if (step.kind === before?.kind) return step;
  const scopes = SCOPES[step.kind] ?? [""];
  const until = step.until === "always" && !ruleKinds.includes(step.kind) ? "rounds" : step.until;
  return {
    ...step,
    until,
    amount: hasIdleDice(step) ? words.BLANK_STEP.amount : step.amount,
    scope: scopes.includes(step.scope) ? step.scope : (scopes[0] ?? ""),
    when: WITH_WHEN.includes(step.kind) ? step.when : "",
  };
}

function scopeOption(value: string): Option {
  if (SHARES.includes(value)) return { value, label: `${value}%` };
  return { value, label: Object.hasOwn(AFFLICTIONS, value) ? t(`Status.${value}.name`) : translate(scopeLabel(value)) };
}

function stepControls(controls: Controls, { kind, until }: words.Step, index: number, powers: Option[]): Control[] {
  const at = (field: keyof words.Step): string => `system.steps.${index}.${field}`;
  const shownIf = (shown: boolean, control: Control): Control[] => (shown ? [control] : []);
  const lasts = !words.INSTANT_KINDS.some((each) => each === kind);
  const isRule = ruleKinds.includes(kind);
  const scopes = [...(SCOPES[kind] ?? []).map(scopeOption), ...(kind === "end" ? powers : [])];
  const names = { source: t("When.theSource"), subject: t("When.theSubject") };
  const whens = words.WHEN.map((value) => ({ value, label: t(`When.${value || "none"}`, names) }));
  return [
    controls.select(at("kind"), "stepKind", optionsOf("StepKind", words.STEP_KINDS)),
    shownIf(!WITHOUT_AMOUNT.includes(kind), controls.formula(at("amount"), "amount", "amount")),
    shownIf(scopes.length > 0, controls.select(at("scope"), "scope", scopes)),
    shownIf(WITH_WHEN.includes(kind), controls.select(at("when"), "when", whens)),
    shownIf(
      lasts,
      controls.select(
        at("until"),
        "until",
        optionsOf(
          "StepUntil",
          words.STEP_DURATIONS.filter((each) => isRule || each !== "always"),
        ),
      ),
    ),
    shownIf(
      until !== "always",
      controls.select(at("on"), "on", optionsOf("Recipient", isRule ? words.RECIPIENTS : ["target", "self"])),
    ),
    shownIf(until !== "always", controls.select(at("after"), "after", optionsOf("Trigger", words.TRIGGERS))),
  ].flat();
}

/** The form controls for a talent's `use` and `steps`. */
export async function talentEditor(controls: Controls, type: string, use: words.Use, steps: words.Step[]) {
  const stats = optionsOf("Stat", ["", ...STATS]);
  const powers = (await entriesOf("powers")).map(({ name, model }) => ({
    value: model?.identifier ?? "",
    label: name,
  }));
  const actions = Object.keys(ACTIONS).map((value) => ({ value, label: t(`Action.${value}.name`) }));
  const active = [
    type === "power"
      ? controls.whole("system.use.threshold", "threshold", 0, 999)
      : controls.select("system.use.check", "check", stats),
    controls.select("system.use.side", "sideOnly", optionsOf("Side", ["", ...SIDES])),
    controls.select("system.use.target", "target", optionsOf("Target", words.TARGETS)),
    controls.formula("system.use.range", "range", "measure"),
    controls.formula("system.use.radius", "radius", "measure"),
    controls.formula("system.use.rounds", "rounds", "measure"),
    controls.select("system.use.resist", "resist", stats),
    controls.whole("system.use.resistBonus", "resistBonus", -99, 99),
    controls.formula("system.use.uses", "uses", "measure"),
    controls.select("system.use.requires", "requires", optionsOf("Requires", words.REQUIREMENTS)),
    controls.checkbox("system.use.stacks", "stacks"),
  ];
  const passive = [controls.select("system.use.action", "action", [{ value: "", label: t("Stat.none") }, ...actions])];
  return {
    use: [
      controls.select("system.use.cost", "cost", optionsOf("UseCost", words.USE_COSTS)),
      ...(use.cost ? active : passive),
    ],
    special: !!use.special,
    steps: steps.map((step, index) => ({
      index,
      controls: stepControls(controls, step, index, powers),
      trouble:
        hasIdleDice(step) &&
        !WITHOUT_AMOUNT.includes(step.kind) &&
        t("Input.formula.noDice", { field: t("Label.amount") }),
    })),
  };
}
