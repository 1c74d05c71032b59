import { translate } from "../../foundry/i18n";
import { templatePath } from "../../foundry/system";
import type { Step } from "../../rules/junk/talents/vocabulary";
import { BaseItemSheet, type Context, isRepeatClick, type RenderOptions, showSheet } from "../windows/base";
import { closestTo } from "../windows/dom";
import { reportingInput } from "../text/format";
import { SHARED_PARTS } from "./actor-sheet";
import { saving, typingSaved } from "./saving";

const classEditor = () => import("../junk/items/class-editor");

export class EntrySheet extends saving(BaseItemSheet) {
  static override DEFAULT_OPTIONS = {
    classes: ["junk-horizon", "jh-sheet", "jh-item"],
    position: { width: 580, height: "auto" },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      async addStep(this: EntrySheet): Promise<void> {
        const view = this.#view;
        if (view) await this.#saveSteps((steps) => [...steps, view.BLANK_STEP]);
      },
      async removeStep(this: EntrySheet, event: MouseEvent, button: HTMLElement): Promise<void> {
        if (!this.isEditable || isRepeatClick(event)) return;
        const gone = this.#view?.takeOutStep(button);
        await this.#saveSteps((steps) => steps.filter((_, index) => index !== gone));
      },
      async share(this: EntrySheet): Promise<void> {
        await this.save((await import("./sharing")).sharedWithPlayers);
      },
      async openGift(_event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        showSheet(await foundry.utils.fromUuid<Item.Implementation>(dataset.uuid ?? ""));
      },
      async removeGift(this: EntrySheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        const { withoutGift } = await classEditor();
        if (!isRepeatClick(event)) await this.save(() => withoutGift(this.document, dataset));
      },
      async applyClass(this: EntrySheet, event: MouseEvent): Promise<void> {
        await typingSaved();
        if (!isRepeatClick(event)) await reportingInput((await classEditor()).applyClass(this.document));
      },
    },
  };

  static override PARTS = { item: { template: templatePath("item/sheet"), templates: SHARED_PARTS, scrollable: [""] } };

  /** Loaded by the first render, which comes before any click or submit. */
  #view: typeof import("./item-view") | undefined;

  /** Foundry's has the name as it is stored, which for a stock item may be in the other language. */
  override get title(): string {
    const [title, { name, label }] = [super.title, this.document];
    const at = title.lastIndexOf(name);
    return at < 0 ? title : title.slice(0, at) + translate(label) + title.slice(at + name.length);
  }

  #saveSteps(change: (steps: Step[]) => Step[]): Promise<void> {
    return this.save(() => ({ system: { steps: change(this.#view?.stepsOf(this.document) ?? []) } }));
  }

  async #addGift(list: string | undefined, uuid: unknown): Promise<void> {
    if (!list || !this.isEditable) return;
    const { nameGift, withGift } = await classEditor();
    const gift = await reportingInput(nameGift(uuid));
    if (gift) await this.save(() => withGift(this.document, list, gift));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    this.#view ??= await import("./item-view");
    return {
      ...(await super._prepareContext(options)),
      ...(await this.#view.itemView(this.document, this.isEditable)),
      uid: this.id,
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const listAt = (event: Event): string | undefined => closestTo(event, "[data-gifts]")?.dataset.gifts;
    this.element.addEventListener("dragover", (event) => listAt(event) && event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      if (!listAt(event)) return;
      event.preventDefault();
      const dragged = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      void this.#addGift(listAt(event), (dragged as { uuid?: unknown } | null)?.uuid);
    });
    this.element.addEventListener("change", (event) => {
      const picker = closestTo(event, "[data-gifts] select") as HTMLSelectElement | null;
      if (!picker?.value) return;
      void this.#addGift(listAt(event), picker.value);
      picker.value = "";
    });
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.dataset.faction = String(context.accent);
    // It grows with its steps; this keeps it on the screen.
    if (!options.isFirstRender) this.setPosition();
  }

  protected override changesFor(typed: Context): Context {
    return this.#view?.withArrays(this.document, typed) ?? {};
  }
}
