import { isGM, OWNERSHIP_LEVELS } from "../../common/ownership.js";
import { targets } from "../canvas.js";
import { onMessage } from "../connection.js";
import { IdField, nameField, number, text } from "../data/core-fields.js";
import { ObjectField } from "../data/fields.js";
import { CORE_DELETION } from "../data/model.js";
import { announce, game } from "../globals.js";
import { Hooks } from "../hooks.js";
import { session } from "../session.js";
import { unlisted } from "../strict.js";
import { Document } from "./document.js";

const online = new Set(session.online);

// The least role for each, as a new world has them.
const PERMISSIONS = { MACRO_SCRIPT: 1, ACTOR_CREATE: 3, ITEM_CREATE: 3, TOKEN_CREATE: 3, SETTINGS_MODIFY: 3 };

onMessage("presence", ({ userId, active }) => {
  if (active) online.add(userId);
  else online.delete(userId);
  Hooks.callAll("userConnected", game.users.get(userId), active);
  announce("presence");
});

export class User extends Document {
  static documentName = "User";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: nameField(),
      role: number(1, { choices: [0, 1, 2, 3, 4] }),
      color: text(),
      hotbar: new ObjectField(),
      character: new IdField({ link: true }),
    };
  }

  get character() {
    return game.actors.get(this._source.character) ?? null;
  }

  get active() {
    return online.has(this.id);
  }

  get isGM() {
    return isGM(this);
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  get isSelf() {
    return this.id === session.userId;
  }

  get targets() {
    return this.isSelf ? targets : new Set();
  }

  can(permission) {
    if (!Object.hasOwn(PERMISSIONS, permission)) throw unlisted(`The permission ${permission}`);
    return this.role >= PERMISSIONS[permission];
  }

  async assignHotbarMacro(macro, slot) {
    if (macro !== null && macro?.documentName !== "Macro") throw new Error("Only a Macro or null goes in the hotbar");
    if (!(slot >= 1 && slot <= 50)) throw new Error(`"${slot}" is not a hotbar slot`);
    return this.update({ hotbar: macro ? { [slot]: macro.id } : { [`-=${slot}`]: null } }, { [CORE_DELETION]: true });
  }

  getUserLevel(user = game.user) {
    return user === this ? OWNERSHIP_LEVELS.OWNER : OWNERSHIP_LEVELS.OBSERVER;
  }
}
