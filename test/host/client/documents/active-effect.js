import { deepClone } from "../../common/objects.js";
import { ImageField, nameField, number, optionalText, statsField, text, typedFields } from "../data/core-fields.js";
import { ArrayField, BooleanField, HTMLField, ObjectField, SetField } from "../data/fields.js";
import { CONFIG } from "../globals.js";
import { i18n } from "../i18n.js";
import { isV14 } from "../session.js";
import { Document } from "./document.js";

const looksLikeUuid = (value) => /^[A-Z]\w+(\.[\w-]+)*\.[a-zA-Z0-9]{16}$/.test(value);

// Effects are bare status markers here. `changes` and `duration` differ between versions and cannot be read.
export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: nameField(),
      img: new ImageField(),
      ...typedFields("ActiveEffect"),
      description: new HTMLField(),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      origin: optionalText({ validate: looksLikeUuid, validationError: "must be a UUID" }),
      statuses: new SetField(text({ blank: false })),
      changes: new ArrayField(new ObjectField(), { link: true }),
      sort: number(0, { integer: true }),
      ...(isV14() && { showIcon: number(1, { choices: [0, 1, 2] }) }),
      _stats: statsField(),
    };
  }

  static async fromStatusEffect(statusId, options = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects`);
    const statuses = [...new Set([statusId, ...(status.statuses ?? [])])];
    if (statuses.length > 1 && !status._id) throw new Error(`"${statusId}" implies other statuses and needs an _id`);
    return new this({ showIcon: 2, ...deepClone(status), name: i18n.localize(status.name), statuses }, options);
  }

  get active() {
    return !this.disabled;
  }
}
