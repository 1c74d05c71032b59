import { folderField, IdField, ImageField, nameField, number } from "../data/core-fields.js";
import { ownershipField, statsField, text } from "../data/core-fields.js";
import { canvas, game, getDocumentClass } from "../globals.js";
import { notifications } from "../notifications.js";
import { reportError, session } from "../session.js";
import { Document } from "./document.js";

const AsyncFunction = (async () => {}).constructor;

export class Macro extends Document {
  static documentName = "Macro";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: nameField(),
      type: text({ choices: ["script", "chat"], initial: "chat" }),
      author: new IdField({ link: true, initial: () => session.userId }),
      img: new ImageField({ initial: "icons/svg/dice-target.svg" }),
      scope: text({ choices: ["global", "actors", "actor"], initial: "global" }),
      command: text(),
      folder: folderField(),
      sort: number(0, { integer: true }),
      ownership: ownershipField(),
      _stats: statsField(),
    };
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }

  get isAuthor() {
    return this._source.author === game.user.id;
  }

  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  /** A script sees `speaker`, `actor`, `token`, `character`, `scope` and each key of the scope. */
  async execute({ actor, token, ...scope } = {}) {
    if (!this.canExecute) return void notifications.warn("HOST.NoMacro", { localize: true });
    const ChatMessage = getDocumentClass("ChatMessage");
    const speaker = ChatMessage.getSpeaker({ actor, token });
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    token ??= canvas.tokens.get(speaker.token) ?? null;
    actor ??= token?.actor ?? game.actors.get(speaker.actor) ?? null;
    const names = { speaker, actor, token, character: game.user.character, scope, ...scope };
    try {
      return await new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
    } catch (error) {
      notifications.error(error);
      return reportError(error, `Macro "${this.name}"`);
    }
  }
}
