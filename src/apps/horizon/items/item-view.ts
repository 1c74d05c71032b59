import {
  ArmsData,
  BLEEDS,
  HORIZON_CARRY,
  INJURY_FLAGS,
  InjuryData,
  MysticData,
  PARALYSES,
} from "../../../data/horizon/items";
import { t } from "../../../foundry/i18n";
import { MAX_MONEY } from "../../../rules/core/limits";
import { DEADLINES } from "../../../rules/horizon/effects";
import {
  ARMS_KINDS,
  ARMS_TRAITS,
  BANDS,
  PURPOSES,
  SKILL_IDS,
  TIERS,
  WEIGHTS,
  WORKSHOP_STOCK,
} from "../../../rules/horizon/state";
import { BLANK_STEP } from "../../../rules/horizon/steps/scopes";
import type { Step } from "../../../rules/horizon/steps/vocabulary";
import { type Control, type Controls, controlsFor, optionsOf } from "../../sheets/form";
import { carryControls, controlsAt, type ItemForm, itemView, sectionOf, withTickedLists } from "../../sheets/item-view";
import { stepsOf, withTypedSteps } from "../../sheets/steps-editor";
import { capitalized } from "../../text/format";
import type { Context } from "../../windows/base";
import { fitStep, stepsView, useControls } from "./steps-editor";

const tier = (c: Controls): Control => c.select("system.tier", "tier", optionsOf("Tier", TIERS));

const belonging = (c: Controls): Control[] => [
  c.select("system.weight", "weight", optionsOf("Weight", WEIGHTS)),
  tier(c),
  c.text("system.features", "Steps.Label.features"),
  c.checkbox("system.broken", "broken"),
];

const skillBonus = (c: Controls): Control[] => [
  c.select("system.skill", "skill", optionsOf("Skill", ["", ...SKILL_IDS])),
  c.whole("system.bonus", "bonus", -9, 9),
];

const FORMS: Record<string, ItemForm> = {
  arms: {
    accent: "explorer",
    figures: ["bonus", "initiative", "damage", "crit"],
    details: (c) => [
      c.select("system.kind", "kind", optionsOf("WeaponKind", ARMS_KINDS)),
      c.whole("system.bonus", "bonus", -9, 9),
      c.whole("system.initiative", "initiative", -9, 9),
      c.whole("system.damage", "damage", 0, 99),
      c.whole("system.crit", "crit", 1, 9),
      c.select("system.range", "band", optionsOf("Band", BANDS)),
      c.whole("system.magazines", "magazines"),
      c.whole("system.quantity", "quantity"),
      { ...c.whole("system.blast", "Steps.Label.blast", 0, 999), hint: t("Steps.Label.blastHint") },
      { ...c.whole("system.blastPower", "Steps.Label.blastPower", 0, 30), hint: t("Steps.Label.blastPowerHint") },
      c.whole("system.piercing", "Steps.Label.piercing", 0, 30),
      c.checkbox("system.stun", "Steps.Label.stun"),
      ...belonging(c),
      c.checkbox("system.loaded", "loaded"),
      c.checkbox("system.jammed", "jammed"),
    ],
  },
  armor: {
    accent: "explorer",
    figures: ["rating"],
    details: (c) => [c.whole("system.rating", "armorRating", 0, 30), ...belonging(c)],
  },
  equipment: {
    accent: "explorer",
    figures: ["bonus", "quantity"],
    details: (c) => [
      ...skillBonus(c),
      c.whole("system.quantity", "quantity"),
      c.select("system.purpose", "purpose", optionsOf("Workshop.Purpose", PURPOSES)),
      ...belonging(c),
    ],
  },
  shipWeapon: {
    accent: "ship",
    figures: ["bonus", "damage", "crit", "range"],
    details: (c) => [
      c.whole("system.bonus", "bonus", -9, 9),
      c.whole("system.damage", "damage", 0, 99),
      c.whole("system.crit", "shipCrit", 1, 9),
      c.whole("system.range", "steps", 0, 99),
    ],
  },
  module: {
    accent: "ship",
    figures: ["bonus"],
    details: (c) => [...skillBonus(c), c.checkbox("system.habitable", "habitable")],
  },
  workshop: {
    accent: "ship",
    figures: ["bonus", "parts", "restock"],
    details: (c) => [
      tier(c),
      c.whole("system.bonus", "bonus", -9, 9),
      c.whole("system.parts", "parts", 0, WORKSHOP_STOCK),
      c.whole("system.restock", "restock", 0, MAX_MONEY),
    ],
  },
  talent: { accent: "explorer", figures: ["bonus", "use.uses", "darkness"], details: skillBonus },
  mystic: { accent: "pony", figures: ["darkness", "use.uses"], details: () => [] },
  injury: {
    accent: "ordo",
    figures: ["roll", "healing", "stun", "penalty"],
    details: (c) => [
      c.whole("system.roll", "d66", 0, 66),
      c.select("system.deadline", "deadline", optionsOf("Horizon.Deadline", DEADLINES)),
      c.whole("system.stabilize", "stabilize", -9, 9),
      c.whole("system.healing", "healing", 0, 30),
      c.whole("system.stun", "stun", 0, 9),
      c.whole("system.penalty", "penalty", -9, 0),
      c.select("system.bleeds", "bleeds", optionsOf("Horizon.Bleeds", BLEEDS)),
      c.select("system.paralysis", "paralysis", optionsOf("Horizon.Paralysis", PARALYSES)),
      ...INJURY_FLAGS.map((name) => c.checkbox(`system.${name}`, name)),
    ],
  },
};

const traitsView = ({ traits }: ArmsData) =>
  ARMS_TRAITS.map((id) => ({
    id,
    label: capitalized(t(`Horizon.Trait.${id}`)),
    hint: t(`Horizon.TraitText.${id}`),
    on: traits.includes(id),
  }));

/** The skills that an injury's penalty applies to. An unknown one is listed too, so that it can be unticked. */
function skillsView({ skills }: InjuryData) {
  const known: string[] = [...SKILL_IDS, "advanced"];
  return [...new Set([...known, ...skills])].map((id) => ({
    id,
    label: known.includes(id) ? capitalized(t(id === "advanced" ? "Scope.advanced" : `Skill.${id}`)) : id,
    on: skills.includes(id),
  }));
}

/** The fields of a weapon that its kind has no use for. */
function idleFields({ kind, blast }: ArmsData): string[] {
  const ofKind =
    kind === "grenade" ? ["magazines", "loaded", "jammed"] : kind === "melee" ? ["quantity", "blast"] : ["quantity"];
  return [...ofKind, ...(blast && kind !== "melee" ? [] : ["blastPower"])].map((field) => `system.${field}`);
}

/** A weapon's step starts as something that a hit does, and any other item's as a bonus. */
export const newStepFor = ({ model }: Item.Implementation): Step =>
  model instanceof ArmsData ? { ...BLANK_STEP, kind: "condition", scope: "dazed", until: "rounds" } : BLANK_STEP;

function editorOf(item: Item.Implementation, controls: Controls) {
  const { model, type } = item;
  if (!model || !("steps" in model)) return null;
  const use = "toHorizonState" in model ? model.toHorizonState({ ref: "", side: "" }).use : undefined;
  const isMystic = model instanceof MysticData && !model.innate;
  return {
    hint: t(`Steps.Hint.${type === "arms" || type === "injury" ? type : "used"}`),
    steps: stepsView(controls, type, use, stepsOf(item) as Step[]),
    use: "use" in model ? useControls(controls, type, use, isMystic) : [],
  };
}

export async function horizonItemView(item: Item.Implementation) {
  const { model, type } = item;
  const form = FORMS[type];
  const controls = controlsFor(item._source);
  const idle = model instanceof ArmsData ? idleFields(model) : [];
  const details = [
    ...(form?.details(controls) ?? []).filter(({ name }) => !idle.includes(name)),
    ...(model && "price" in model
      ? [{ ...controls.whole("system.price", "Trade.priceLabel", 0, MAX_MONEY), hint: t("Trade.priceHint") }]
      : []),
    ...carryControls(item, controls, HORIZON_CARRY),
  ];
  const editor = editorOf(item, controls);
  const figures = controlsAt(form?.figures ?? [], [...details, ...(editor?.use ?? [])]);
  return {
    ...(await itemView(item, details, figures)),
    editor: editor && { ...editor, use: sectionOf(editor.use, figures) },
    accent: form?.accent,
    traits: model instanceof ArmsData && traitsView(model),
    // Players never pick an injury, so the GM is not asked to share one.
    ...(model instanceof InjuryData && { skills: skillsView(model), unshared: false }),
  };
}

/** The update for what was typed, with the steps, the traits and the skills as whole arrays. */
export function horizonItemChanges(item: Item.Implementation, typed: Context): Context {
  withTypedSteps(stepsOf(item) as Step[], typed, (step, before) => fitStep(item.type, step, before));
  return withTickedLists(item, typed, ["traits", "skills"]);
}
