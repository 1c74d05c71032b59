import { OWNERSHIP_LEVELS } from "../../common/ownership.js";
import { TextEditor } from "../apps/text-editor.js";
import { IdField, JSONField, number, optionalText, statsField, typedFields } from "../data/core-fields.js";
import { ArrayField, BooleanField, HTMLField, SchemaField, StringField } from "../data/fields.js";
import { Roll } from "../dice/roll.js";
import { canvas, game } from "../globals.js";
import { Hooks } from "../hooks.js";
import { i18n } from "../i18n.js";
import { applyMode, modeOption } from "../message-modes.js";
import { callLogged, isV14, session } from "../session.js";
import { escapeHTML, parseHTML } from "../utils.js";
import { Document } from "./document.js";

const isEvaluated = (json) => JSON.parse(json).evaluated === true;

function enrichedContent({ content, speakerActor }) {
  if (!content) return "";
  const options = { secrets: speakerActor?.isOwner ?? game.user.isGM, rollData: speakerActor?.getRollData() ?? {} };
  return TextEditor.implementation.enrichHTML(content, options);
}

function rollAsText({ formula, terms, total }) {
  return `${formula} = ${terms.map((term) => ("operator" in term ? term.operator : term.total)).join(" ")} = ${total}`;
}

// Content with an element in it is shown in place of the dice. A viewer who may not see them gets neither.
async function bodyOf(message) {
  const isPrivate = !message.isContentVisible;
  const hasOwnMarkup = /<[a-z]/i.test(message.content);
  if (!message.isRoll || (hasOwnMarkup && !isPrivate)) return enrichedContent(message);
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

function headerOf(message) {
  const shown = message.isContentVisible;
  const user = message.author?.name ?? "";
  const flavor = shown ? message.flavor : escapeHTML(i18n.format("HOST.PrivateRoll", { user }));
  const names = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const time = new Date(message.timestamp).toLocaleTimeString(i18n.lang, { timeStyle: "short" });
  return `<header class="message-header flexrow">
    <h4 class="message-sender">${escapeHTML(shown ? message.alias : user)}</h4>
    <span class="message-metadata"><time class="message-timestamp">${time}</time></span>
    ${shown && names ? `<span class="whisper-to">${escapeHTML(i18n.format("HOST.WhisperTo", { names }))}</span>` : ""}
    ${flavor ? `<span class="flavor-text">${flavor}</span>` : ""}
  </header>`;
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...typedFields("ChatMessage"),
      style: number(0, { choices: [0, 1, 2, 3] }),
      author: new IdField({ link: true, initial: () => session.userId }),
      timestamp: number(() => Date.now()),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: new IdField(),
        actor: new IdField(),
        token: new IdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new IdField({ nullable: false })),
      blind: new BooleanField(),
      rolls: new ArrayField(new JSONField({ validate: isEvaluated, validationError: "must be an evaluated roll" })),
      sound: optionalText(),
      _stats: statsField(),
    };
  }

  static getSpeaker({ scene, actor, token, alias } = {}) {
    const fallback = actor ? (actor.token ?? actor.getActiveTokens()[0]) : canvas.tokens.controlled[0];
    const chosen = token ?? fallback;
    const speaking = chosen && "document" in chosen ? chosen.document : chosen;
    const character = speaking?.actor ?? actor ?? game.user.character;
    return {
      scene: (speaking?.parent ?? scene ?? canvas.scene)?.id ?? null,
      actor: character?.id ?? null,
      token: speaking?.id ?? null,
      alias: alias ?? speaking?.name ?? character?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor } = {}) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  prepareDerivedData() {
    const revive = (json) => callLogged("A roll is dropped from its message", () => Roll.fromData(JSON.parse(json)));
    this.rolls = this._source.rolls.map(revive).filter(Boolean);
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }

  get alias() {
    return this.speaker.alias || (this.author?.name ?? "");
  }

  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get isAuthor() {
    return this._source.author === game.user.id;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** A whispered roll is `visible` to everyone, as a stub. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get isContentVisible() {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  getUserLevel(user = game.user) {
    return user.id === this._source.author ? OWNERSHIP_LEVELS.OWNER : OWNERSHIP_LEVELS.NONE;
  }

  async _preCreate(data, options, user) {
    const mode = modeOption(options);
    if (mode && (this.isRoll || isV14())) this.updateSource(applyMode({ whisper: this.whisper }, mode));
    return super._preCreate(data, options, user);
  }

  /** The message in a saved log. The flavor is left out, and a tag leaves no space behind. */
  export() {
    const text = parseHTML(`<div>${this.content}</div>`)[0].textContent.trim();
    const heading = `[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}`;
    return [heading, text, ...this.rolls.map(rollAsText)].filter(Boolean).join("\n");
  }

  async renderHTML() {
    const classes = ["chat-message message flexcol", this.whisper.length && "whisper", this.blind && "blind"];
    const [element] = parseHTML(
      `<li class="${classes.filter(Boolean).join(" ")}" data-message-id="${this.id}">
        ${headerOf(this)}<div class="message-content">${await bodyOf(this)}</div>
      </li>`,
    );
    Hooks.callAll("renderChatMessageHTML", this, element, { message: this.toObject() });
    return element;
  }
}

const applyModeName = isV14() ? "applyMode" : "applyRollMode";
ChatMessage[applyModeName] = applyMode;
ChatMessage.prototype[applyModeName] = function (mode) {
  this.updateSource(applyMode({ whisper: this.whisper }, mode));
};
