import { t } from "../../foundry/i18n";
import { carriesOwnCharacter, isSecret } from "../../foundry/secrets";
import { templatePath } from "../../foundry/system";
import { actorAt } from "../../play/snapshot/actors";
import { hideSecrets, loadSnapshot } from "../../play/snapshot/snapshot";
import { end } from "../../play/turns/combat";
import type { Options } from "../../rules/core/options";
import type { Entity, World } from "../../rules/core/state";
import { BaseActorSheet, isRepeatClick, showSheet } from "../windows/base";
import { browse, build } from "../browser/open";
import { reportingInput } from "../text/format";
import { launch } from "../actions/launch";
import { confirm } from "../windows/confirm";
import { saving, typingSaved } from "./saving";

export const SHARED_PARTS = ["control", "row", "effect", "wounds", "description", "pips"].map((name) =>
  templatePath(`parts/${name}`),
);

/** What a button with `data-do` does. The box that the click has just left is saved first. */
export async function actAs(by: string, { shiftKey }: MouseEvent, dataset: DOMStringMap): Promise<void> {
  const action = dataset.do ?? "";
  await typingSaved();
  await launch(by, action, JSON.parse(dataset.options ?? "{}") as Options, shiftKey || action === "cure");
}

/** What all actor sheets have in common. */
export class PieceSheet extends saving(BaseActorSheet) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["junk-horizon", "jh-sheet"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      async act(this: PieceSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        if (this.isEditable && !isRepeatClick(event)) await actAs(this.document.uuid, event, dataset);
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
        if (await confirm(t("Sheet.delete"), t("Sheet.confirmDelete", { item: item.label }))) await item.delete();
      },
      async deleteEffect(this: PieceSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
        const effect = [...this.document.allApplicableEffects()].find(({ uuid }) => uuid === dataset.uuid);
        if (!effect || !this.isEditable || isRepeatClick(event)) return;
        if (await confirm(t("Sheet.delete"), t("Sheet.confirmDelete", { item: effect.name }))) await effect.delete();
      },
      openRide(_event: MouseEvent, { dataset }: HTMLElement): void {
        showSheet(actorAt(dataset.ref ?? ""));
      },
    },
  };

  #itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.document.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  /** Whoever rides in a vehicle may look at it. */
  override get isVisible(): boolean {
    return super.isVisible || (carriesOwnCharacter(this.document) && !isSecret(this.document.uuid));
  }

  /**
   * The world as this user may know it: whoever is a secret is `hidden`, and has no name or face. Every view of a sheet
   * is made from this. An actor in a compendium is in no world, and is drawn alone.
   */
  protected async situation(): Promise<{ world: World; piece: Entity | null }> {
    const { uuid } = this.document;
    const snapshot = await loadSnapshot({ focus: uuid });
    const { world } = snapshot;
    hideSecrets(snapshot, uuid);
    return { world, piece: world.entities.get(uuid) ?? this.document.toEntity() };
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    if (!this.isEditable) return null;
    // Within one sheet a drop only sorts.
    if (item.parent?.uuid === this.document.uuid) return super._onDropItem(event, item);
    return reportingInput((await import("./receiving")).receiveDrop(this.document, item));
  }
}
