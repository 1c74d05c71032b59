import { OWNERSHIP_LEVELS } from "../../common/ownership.js";
import { folderField, nameField, number, optionalText, ownershipField, statsField, text } from "../data/core-fields.js";
import { BooleanField, HTMLField, ObjectField, SchemaField } from "../data/fields.js";
import { game } from "../globals.js";
import { Document } from "./document.js";

export class JournalEntry extends Document {
  static documentName = "JournalEntry";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: nameField(),
      folder: folderField(),
      sort: number(0, { integer: true }),
      ownership: ownershipField(),
      _stats: statsField(),
    };
  }

  get visible() {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: nameField(),
      type: text({ choices: ["text", "image"], initial: "text" }),
      title: new SchemaField({
        show: new BooleanField({ initial: true }),
        level: number(1, { integer: true, min: 1, max: 6 }),
      }),
      text: new SchemaField({ content: new HTMLField(), format: number(1, { choices: [1, 2] }) }),
      src: optionalText(),
      sort: number(0, { integer: true }),
      ownership: new ObjectField({ initial: { default: OWNERSHIP_LEVELS.INHERIT } }),
      _stats: statsField(),
    };
  }

  getUserLevel(user = game.user) {
    const own = this.ownership[user.id] ?? this.ownership.default ?? OWNERSHIP_LEVELS.INHERIT;
    return this.pack || own === OWNERSHIP_LEVELS.INHERIT ? this.parent.getUserLevel(user) : own;
  }
}
