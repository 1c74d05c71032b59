import { createDialog } from "../apps/create-dialog.js";
import {
  folderField,
  ImageField,
  nameField,
  number,
  ownershipField,
  statsField,
  subtypesOf,
  typedFields,
} from "../data/core-fields.js";
import { Document } from "./document.js";

export class Item extends Document {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: nameField(),
      img: new ImageField({ initial: (data) => this.implementation.getDefaultArtwork(data).img }),
      ...typedFields("Item"),
      folder: folderField(),
      sort: number(0, { integer: true }),
      ownership: ownershipField(),
      _stats: statsField(),
    };
  }

  static get TYPES() {
    return ["base", ...subtypesOf(this.documentName)];
  }

  static async createDialog(data, createOptions, dialogOptions) {
    return createDialog(this, data, createOptions, dialogOptions);
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent;
  }

  getRollData() {
    return this.system;
  }
}
