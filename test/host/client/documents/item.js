import {
  IdField,
  ImageField,
  nameField,
  number,
  ownershipField,
  statsField,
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
      folder: new IdField(),
      sort: number(0, { integer: true }),
      ownership: ownershipField(),
      _stats: statsField(),
    };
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
