import { t } from "../../foundry/i18n";
import { templatePath } from "../../foundry/system";
import { hideSecrets, takeStage } from "../../play/stage";
import { end } from "../../play/turns";
import type { Options } from "../../rules/core/options";
import type { Entity, World } from "../../rules/core/state";
import { BaseActorSheet, type Context, isRepeatClick, showSheet } from "../base";
import { browse, build } from "../browser/open";
import { reportingInput } from "../format";
import { launch } from "../launch";
import { readForm } from "./form";
import { receive } from "./receiving";

export const SHARED_PARTS = ["control", "row", "effect", "wounds", "description", "pips"].map((name) =>
  templatePath(`parts/${name}`),
);

/** What all actor sheets have in common. */
export class PieceSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["junk-horizon", "jh-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      act(this: PieceSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> | undefined {
        if (!this.isEditable || isRepeatClick(event)) return undefined;
        const action = dataset.do ?? "";
        const options = JSON.parse(dataset.options ?? "{}") as Options;
        return launch(this.document.uuid, action, options, event.shiftKey || action === "cure");
      },
      async end(this: PieceSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        if (this.isEditable && !isRepeatClick(event))
          await end(dataset.do === "end-battle" ? "end-battle" : "end-turn", this.document.uuid);
      },
      async browse(this: PieceSheet, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        if (this.isEditable) await reportingInput(browse({ actor: this.document, kind: dataset.kind ?? "" }));
      },
      async build(this: PieceSheet): Promise<void> {
        if (this.isEditable) await reportingInput(build(this.document));
      },
      openItem(this: PieceSheet, _event: MouseEvent, button: HTMLElement): void {
        showSheet(this.#itemAt(button));
      },
      async deleteItem(this: PieceSheet, _event: MouseEvent, button: HTMLElement): Promise<void> {
        const item = this.#itemAt(button);
        if (!item?.isOwner || !this.isEditable) return;
        const question = foundry.utils.escapeHTML(t("Sheet.confirmDelete", { item: item.label }));
        const sure = await foundry.applications.api.DialogV2.confirm({
          window: { title: t("Sheet.delete") },
          content: `<p>${question}</p>`,
        });
        if (sure) await item.delete();
      },
    },
  };

  #itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.document.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  /** An actor in a compendium is in no world, and is drawn by himself. */
  protected async situation(): Promise<{ world: World; piece: Entity | null }> {
    const stage = await takeStage({ focus: this.document.uuid });
    hideSecrets(stage, this.document.uuid);
    const { world } = stage;
    return { world, piece: world.entities.get(this.document.uuid) ?? this.document.toPiece() };
  }

  protected override _processFormData(_event: Event | null, form: HTMLFormElement, data: { object: Context }): Context {
    return readForm(form, data.object);
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    if (!this.isEditable) return null;
    // Within one sheet a drop only sorts.
    return item.parent?.uuid === this.document.uuid
      ? super._onDropItem(event, item)
      : reportingInput(receive(this.document, item));
  }
}
