import { templatePath } from "../../foundry/system";
import { BLANK_STEP, type Step } from "../../rules/junk/talents/vocabulary";
import { BaseItemSheet, type Context, type RenderOptions } from "../base";
import { SHARED_PARTS } from "./actor-sheet";
import { readForm } from "./form";

export class EntrySheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["junk-horizon", "jh-sheet", "jh-item"],
    position: { width: 580, height: "auto" },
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

  /** Loaded by the first render, which comes before any click or submit. */
  #view: typeof import("./item-view") | undefined;

  get #steps(): Step[] {
    return this.#view?.stepsOf(this.document) ?? [];
  }

  async #saveSteps(steps: Step[]): Promise<void> {
    if (this.isEditable) await this.document.update({ system: { steps } });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    this.#view ??= await import("./item-view");
    return { ...(await super._prepareContext(options)), ...(await this.#view.itemView(this.document)) };
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.dataset.faction = String(context.accent);
    // It grows with its steps; this keeps it on the screen.
    if (!options.isFirstRender) this.setPosition();
  }

  protected override _processFormData(_event: Event | null, form: HTMLFormElement, data: { object: Context }): Context {
    return this.#view?.withArrays(this.document, readForm(form, data.object)) ?? {};
  }
}
