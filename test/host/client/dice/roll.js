import { getProperty } from "../../common/objects.js";
import { renderTemplate } from "../apps/templates.js";
import { CONFIG, game, getDocumentClass } from "../globals.js";
import { applyMode, modeOption } from "../message-modes.js";
import { strictClass } from "../strict.js";
import { Die, OperatorTerm, parseTerms, termFromData } from "./terms.js";

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll formula must be a string");
    this.data = data;
    this.options = options;
    this.terms = parseTerms(this.constructor.replaceFormulaData(formula, data, { missing: "0" }));
    this._evaluated = false;
    this._total = undefined;
  }

  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (match, path) => String(getProperty(data, path) ?? missing ?? match).trim());
  }

  static fromData(data) {
    const cls = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!cls) throw new Error(`No class named ${data.class} is in CONFIG.Dice.rolls`);
    if (cls !== this) return cls.fromData(data);
    const roll = new this(data.formula, undefined, data.options);
    return Object.assign(roll, { terms: data.terms.map(termFromData), _total: data.total, _evaluated: data.evaluated });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return this.terms.map((term) => term.formula).join(" ");
  }

  get dice() {
    return this.terms.filter((term) => term instanceof Die);
  }

  get total() {
    return this._total;
  }

  async evaluate(options = {}) {
    if (this._evaluated) throw new Error(`This ${this.constructor.name} has already been evaluated`);
    this._evaluated = true;
    await null;
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      term._evaluate(options);
      if (term instanceof OperatorTerm) sign = term.operator === "-" ? -1 : 1;
      else total += sign * term.total;
    }
    this._total = total;
    return this;
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false } = {}) {
    if (isPrivate) return { formula: "???", flavor: null, user: game.user.id, tooltip: "", total: "?" };
    const { formula, total } = this;
    return { formula, flavor: flavor ?? this.options.flavor, user: game.user.id, tooltip: "", total };
  }

  async render({ template = this.constructor.CHAT_TEMPLATE, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    return renderTemplate(template, await this._prepareChatRenderContext(options));
  }

  async toMessage(messageData = {}, { create = true, ...options } = {}) {
    if (!this._evaluated) await this.evaluate();
    const cls = getDocumentClass("ChatMessage");
    const data = applyMode({ content: String(this.total), ...messageData, rolls: [this] }, modeOption(options));
    return create ? cls.create(data) : new cls(data).toObject();
  }

  toJSON() {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
strictClass(Roll);
