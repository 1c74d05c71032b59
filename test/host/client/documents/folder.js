import { WORLD_COLLECTIONS } from "../../common/hierarchy.js";
import { folderField, nameField, number, optionalText, statsField, text } from "../data/core-fields.js";
import { game } from "../globals.js";
import { Document } from "./document.js";

export class Folder extends Document {
  static documentName = "Folder";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: nameField(),
      type: text({ choices: ["Actor", "Item", "Scene", "JournalEntry", "RollTable", "Macro"] }),
      folder: folderField(),
      sorting: text({ choices: ["a", "m"], initial: "a" }),
      sort: number(0, { integer: true }),
      color: optionalText(),
      _stats: statsField(),
    };
  }

  get contents() {
    return game[WORLD_COLLECTIONS[this.type]].filter(({ folder }) => folder === this);
  }
}
