import { fromUuid } from "../documents/uuid.js";
import { game, getDocumentClass } from "../globals.js";
import { Hooks } from "../hooks.js";
import { callLogged } from "../session.js";
import { DocumentSheetV2 } from "./document-sheet.js";
import { TextEditor } from "./text-editor.js";

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    for (const row of this.element.querySelectorAll(".draggable")) {
      row.setAttribute("draggable", String(this._canDragStart(".draggable")));
      row.ondragstart = (event) => void callLogged("Dragging", () => this._onDragStart(event));
    }
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (this._canDragDrop()) callLogged("Dropping", () => this._onDrop(event));
    };
  }

  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  async _onDragStart(event) {
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) event.dataTransfer.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  async _onDrop(event) {
    const data = TextEditor.implementation.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = typeof data.uuid === "string" ? await fromUuid(data.uuid) : null;
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event, dropped) {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    return dropped.documentName === "Actor" ? this._onDropActor(event, dropped) : null;
  }

  async _onDropActor() {
    return null;
  }

  /** Foundry would re-sort an item that the actor already has. The host leaves it where it is. */
  async _onDropItem(_event, item) {
    if (!this.actor.isOwner || item.parent?.uuid === this.actor.uuid) return null;
    const keepId = !this.actor.items.has(item.id);
    const data = game.items.fromCompendium(item, { keepId, clearFolder: true });
    return (await getDocumentClass("Item").create(data, { parent: this.actor, keepId })) ?? null;
  }
}
