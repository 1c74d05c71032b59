import { isGM, OWNERSHIP_LEVELS } from "../../common/ownership.js";
import { targets } from "../canvas.js";
import { onMessage } from "../connection.js";
import { IdField, nameField, number, text } from "../data/core-fields.js";
import { announce, game } from "../globals.js";
import { Hooks } from "../hooks.js";
import { session } from "../session.js";
import { Document } from "./document.js";

const online = new Set(session.online);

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

  getUserLevel(user = game.user) {
    return user === this ? OWNERSHIP_LEVELS.OWNER : OWNERSHIP_LEVELS.OBSERVER;
  }
}
