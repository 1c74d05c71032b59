import { HORIZON_CARRY } from "../../data/horizon/items";
import { t, translate } from "../../foundry/i18n";
import { isRecord } from "../../foundry/system";
import { ARMS_TRAITS, SKILL_IDS } from "../../rules/horizon/state";
import { CARRY, FACTIONS, SIDES, STATS, TRAITS, WEAPON_KINDS } from "../../rules/junk/state";
import type { Step, Use } from "../../rules/junk/talents/vocabulary";
import type { Context } from "../windows/base";
import { HORIZON_DETAILS } from "../horizon/item-details";
import { classView } from "../junk/items/class-editor";
import { descriptionView } from "./description";
import { type Control, type Controls, controlsFor, optionsOf } from "./form";
import { isUnshared } from "./sharing";
import { fitStep, talentEditor } from "../junk/items/talent-editor";

export { BLANK_STEP } from "../../rules/junk/talents/vocabulary";

const DETAILS: Record<string, (controls: Controls) => Control[]> = {
  ...HORIZON_DETAILS,
  class: (c) => [
    ...STATS.map((stat) => ({ ...c.whole(`system.stats.${stat}`, "baseStat", 0, 99), label: t(`Stat.${stat}`) })),
    c.select("system.faction", "faction", optionsOf("Faction", ["", ...FACTIONS])),
    c.select("system.side", "side", optionsOf("Side", ["", ...SIDES])),
    c.select("system.hates", "hates", optionsOf("Faction", ["", ...FACTIONS])),
    c.whole("system.psy", "psy", 0, 20),
    c.whole("system.powers", "powers", 0, 99),
  ],
  weapon: (c) => [
    c.select("system.kind", "kind", optionsOf("WeaponKind", WEAPON_KINDS)),
    c.formula("system.damage", "damage"),
    c.whole("system.blast", "blast", 0, 99),
    c.whole("system.hands", "hands", 0, 2),
    c.whole("system.capacity", "capacity"),
    c.whole("system.loaded", "loaded"),
    c.checkbox("system.jammed", "jammed"),
  ],
  ammunition: (c) => [c.whole("system.quantity", "quantity")],
  gear: (c) => [
    c.whole("system.quantity", "quantity"),
    c.whole("system.slots", "slots", 0, 99),
    c.checkbox("system.consumable", "consumable"),
  ],
};

/** The numbers that say most about it, which stand large under the banner. */
const FIGURES: Record<string, string[]> = {
  class: [...STATS.map((stat) => `stats.${stat}`), "psy"],
  weapon: ["damage", "hands", "capacity", "loaded"],
  ammunition: ["quantity"],
  gear: ["quantity", "slots"],
  power: ["use.threshold", "use.range", "use.rounds"],
  arms: ["bonus", "initiative", "damage", "crit"],
  armor: ["rating"],
  equipment: ["bonus", "quantity"],
  shipWeapon: ["bonus", "damage", "crit", "range"],
  module: ["bonus"],
  workshop: ["bonus", "parts", "restock"],
  talent: ["bonus"],
  mystic: ["darkness"],
  injury: ["roll", "healing", "stun", "penalty"],
};

/** A class has its faction's colour, and Horizon's things that of whoever has them. */
const ACCENTS: Record<string, string> = {
  weapon: "ship",
  ammunition: "npc",
  gear: "npc",
  ability: "npc",
  power: "explorer",
  shipWeapon: "ship",
  module: "ship",
  workshop: "ship",
  injury: "ordo",
  mystic: "pony",
};

/** Some of these words also stand in the middle of a sentence. A die, like d6, stays as it is. */
const capitalized = (label: string): string => label.replace(/^\p{Ll}(?!\d)/u, (letter) => letter.toUpperCase());

function tidied(control: Control): Control {
  const options = control.options?.map((each) => ({ ...each, label: capitalized(each.label) }));
  return options ? { ...control, options } : control;
}

export const stepsOf = ({ model }: Item.Implementation): Step[] =>
  model && "steps" in model ? (model.steps as Step[]) : [];

function traitsOf({ model, type }: Item.Implementation) {
  if (!model || !("traits" in model)) return [];
  const view = (id: string, label: string, hint: string) => ({
    id,
    label: capitalized(label),
    hint,
    on: model.traits.includes(id),
  });
  return type === "arms"
    ? ARMS_TRAITS.map((id) => view(id, t(`Horizon.Trait.${id}`), t(`Horizon.TraitText.${id}`)))
    : TRAITS.map((id) => view(id, t(`Trait.${id}.name`), t(`Trait.${id}.text`)));
}

/** The skills that an injury's penalty is on. A word that is no skill stays in sight, so that it can be unticked. */
function skillsOf({ model }: Item.Implementation) {
  if (!model || !("skills" in model)) return [];
  const known: string[] = [...SKILL_IDS, "advanced"];
  return [...new Set([...known, ...model.skills])].map((id) => ({
    id,
    label: known.includes(id) ? capitalized(t(id === "advanced" ? "Scope.advanced" : `Skill.${id}`)) : id,
    on: model.skills.includes(id),
  }));
}

/** Takes a step off the form at once, and numbers the rest anew, so that whatever is typed next goes to the right one. */
export function takeOutStep(button: HTMLElement): number {
  const row = button.closest<HTMLElement>("[data-step]");
  const others = [...(row?.parentElement?.querySelectorAll<HTMLElement>("[data-step]") ?? [])].filter(
    (each) => each !== row,
  );
  row?.remove();
  for (const [index, other] of others.entries()) {
    other.dataset.step = String(index);
    for (const control of other.querySelectorAll<HTMLInputElement>("[name]"))
      control.name = control.name.replace(/\d+/, String(index));
  }
  return Number(row?.dataset.step);
}

export async function itemView(item: Item.Implementation, isEditable: boolean) {
  const { model, type } = item;
  const controls = controlsFor(item._source);
  const carried =
    item.parent && model && "carry" in model
      ? [controls.select("system.carry", "carry", optionsOf("Carry", "weight" in model ? HORIZON_CARRY : CARRY))]
      : [];
  const talent = model && "use" in model && (await talentEditor(controls, type, model.use as Use, stepsOf(item)));
  const details = [...(DETAILS[type]?.(controls) ?? []), ...carried].map(tidied);
  const use = talent ? talent.use.map(tidied) : [];
  const takesNoAmmunition = model && "capacity" in model && !model.capacity;
  const entities = (takesNoAmmunition ? ["damage", "hands"] : (FIGURES[type] ?? [])).flatMap((path) =>
    [...details, ...use].filter(({ name }) => name === `system.${path}`),
  );
  const grouped = (all: Control[]) => ({
    boxes: all.filter((each) => each.kind !== "checkbox" && !entities.includes(each)),
    ticks: all.filter(({ kind }) => kind === "checkbox"),
  });
  return {
    name: translate(item.label),
    unshared: type !== "injury" && isUnshared(item),
    role: item.isClass && (await classView(item, isEditable)),
    skills: skillsOf(item),
    img: item.img,
    kind: game.i18n.localize(`TYPES.Item.${type}`),
    accent: model && "faction" in model ? model.faction : (ACCENTS[type] ?? "explorer"),
    description: await descriptionView(item),
    figures: entities,
    details: details.some((each) => !entities.includes(each)) && grouped(details),
    identifier: controls.text("system.identifier", "identifier"),
    traits: traitsOf(item),
    talent: talent && {
      use: grouped(use),
      special: talent.special,
      steps: talent.steps.map((step) => ({ ...step, controls: step.controls.map(tidied) })),
    },
  };
}

/** Arrays are replaced whole, so each is made from the stored one and what was changed in it. */
export function withArrays(item: Item.Implementation, values: Context): Context {
  const { system } = values;
  if (!isRecord(system)) return values;
  for (const list of ["traits", "skills"]) {
    const ticks = system[list];
    if (!isRecord(ticks)) continue;
    const before = Reflect.get(item.system, list) as string[];
    system[list] = [...new Set([...before, ...Object.keys(ticks)])].filter((each) => ticks[each] !== false);
  }
  const { steps } = system;
  if (isRecord(steps))
    system.steps = stepsOf(item).map((step, index) => fitStep({ ...step, ...(steps[index] as Partial<Step>) }, step));
  return values;
}
