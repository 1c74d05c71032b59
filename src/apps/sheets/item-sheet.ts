import { HORIZON_CARRY } from "../../data/horizon/items";
import { t } from "../../foundry/i18n";
import { isRecord, templatePath } from "../../foundry/system";
import { ARMS_TRAITS } from "../../rules/horizon/state";
import { CARRY, FACTIONS, SIDES, STATS, TRAITS, WEAPON_KINDS } from "../../rules/junk/state";
import { BLANK_STEP, type Step, type Use } from "../../rules/junk/talents/vocabulary";
import { BaseItemSheet, type Context, type RenderOptions } from "../base";
import { HORIZON_DETAILS } from "../horizon/item-details";
import { SHARED_PARTS } from "./actor-sheet";
import { descriptionView } from "./description";
import { type Control, type Controls, controlsFor, optionsOf, readForm } from "./form";
import { fitStep, talentEditor } from "./talent-editor";

const LISTS = ["grants", "choice"];

const DETAILS: Record<string, (controls: Controls) => Control[]> = {
  ...HORIZON_DETAILS,
  class: (c) => [
    ...STATS.map((stat) => ({ ...c.whole(`system.stats.${stat}`, "baseStat", 0, 99), label: t(`Stat.${stat}`) })),
    c.select("system.faction", "faction", optionsOf("Faction", ["", ...FACTIONS])),
    c.select("system.side", "side", optionsOf("Side", ["", ...SIDES])),
    c.select("system.hates", "hates", optionsOf("Faction", ["", ...FACTIONS])),
    c.whole("system.psy", "psy", 0, 20),
    c.whole("system.powers", "powers", 0, 99),
    ...LISTS.map((list) => c.text(`system.${list}`, list)),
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

function traitsOf({ model, type }: Item.Implementation) {
  if (!model || !("traits" in model)) return [];
  const view = (id: string, label: string, hint = "") => ({ id, label, hint, on: model.traits.includes(id) });
  return type === "arms"
    ? ARMS_TRAITS.map((id) => view(id, t(`Horizon.Trait.${id}`)))
    : TRAITS.map((id) => view(id, t(`Trait.${id}.name`), t(`Trait.${id}.text`)));
}

export class EntrySheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["junk-horizon", "jh-sheet", "jh-item"],
    position: { width: 560, height: 640 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      async addStep(this: EntrySheet): Promise<void> {
        await this.#saveSteps([...this.#steps, BLANK_STEP]);
      },
      async removeStep(this: EntrySheet, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        await this.#saveSteps(this.#steps.filter((_, index) => index !== Number(dataset.index)));
      },
    },
  };

  static override PARTS = { item: { template: templatePath("item/sheet"), templates: SHARED_PARTS, scrollable: [""] } };

  get #steps(): Step[] {
    const { model } = this.document;
    return model && "steps" in model ? (model.steps as Step[]) : [];
  }

  async #saveSteps(steps: Step[]): Promise<void> {
    if (this.isEditable) await this.document.update({ system: { steps } });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const item = this.document;
    const { model, type } = item;
    const controls = controlsFor(item._source);
    const carried =
      item.parent && model && "carry" in model
        ? [controls.select("system.carry", "carry", optionsOf("Carry", "weight" in model ? HORIZON_CARRY : CARRY))]
        : [];
    return {
      ...(await super._prepareContext(options)),
      name: item._source.name,
      img: item.img,
      kind: game.i18n.localize(`TYPES.Item.${type}`),
      description: await descriptionView(item),
      details: [...(DETAILS[type]?.(controls) ?? []), ...carried, controls.text("system.identifier", "identifier")],
      traits: traitsOf(item),
      talent: model && "use" in model && (await talentEditor(controls, type, model.use as Use, this.#steps)),
    };
  }

  /** Arrays are replaced whole, so each is rebuilt from all of its controls. */
  protected override _processFormData(_event: Event | null, form: HTMLFormElement, data: { object: Context }): Context {
    const values = readForm(form, data.object);
    const { system } = values;
    if (!isRecord(system)) return values;
    const { traits, steps } = system;
    if (isRecord(traits)) {
      const { model } = this.document;
      const before = model && "traits" in model ? model.traits : [];
      system.traits = [...new Set([...before, ...Object.keys(traits)])].filter((trait) => traits[trait] !== false);
    }
    if (isRecord(steps))
      system.steps = (Object.values(steps) as Step[]).map((step, index) => fitStep(step, this.#steps[index]));
    for (const list of [...LISTS, "skills"]) {
      const typed = system[list];
      if (typeof typed === "string") system[list] = typed.split(/[\s,;]+/).filter(Boolean);
    }
    return values;
  }
}
