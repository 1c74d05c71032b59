import { folderField, ImageField, nameField, number, optionalText } from "../data/core-fields.js";
import { ownershipField, statsField, text } from "../data/core-fields.js";
import { ArrayField, BooleanField, HTMLField } from "../data/fields.js";
import { Document } from "./document.js";

export class RollTable extends Document {
  static documentName = "RollTable";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: nameField(),
      img: new ImageField(),
      description: new HTMLField(),
      formula: text(),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
      folder: folderField(),
      sort: number(0, { integer: true }),
      ownership: ownershipField(),
      _stats: statsField(),
    };
  }

  getResultsForRoll(total) {
    return this.results.filter(({ drawn, range }) => !drawn && range[0] <= total && total <= range[1]);
  }
}

export class TableResult extends Document {
  static documentName = "TableResult";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      type: text({ choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: new ImageField(),
      description: new HTMLField(),
      documentUuid: optionalText(),
      weight: number(1, { integer: true, positive: true }),
      range: new ArrayField(number(undefined, { integer: true }), { min: 2, max: 2, validate: ([a, b]) => a <= b }),
      drawn: new BooleanField(),
      _stats: statsField(),
    };
  }
}
