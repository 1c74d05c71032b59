import { deepClone } from "../../common/objects.js";
import { strictClass, unlisted } from "../strict.js";
import { rollFace } from "./chance.js";

class RollTerm {
  constructor({ options = {}, evaluated = false }) {
    this.options = options;
    this._evaluated = evaluated;
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  _evaluate() {
    this._evaluated = true;
  }

  toJSON() {
    const { _evaluated: evaluated, ...data } = this;
    return deepClone({ class: this.constructor.name, evaluated, ...data });
  }
}
strictClass(RollTerm);

export class NumericTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.number = data.number;
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  constructor(data) {
    super(data);
    this.operator = data.operator;
  }

  get expression() {
    return this.operator;
  }
}

export class Die extends RollTerm {
  constructor({ number = 1, faces = 6, modifiers = [], results = [], ...rest }) {
    super(rest);
    Object.assign(this, { number, faces, modifiers, results });
  }

  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total() {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  _evaluate({ minimize, maximize }) {
    if (this.number < 1) throw unlisted("Rolling no dice, which Foundry has got wrong before,");
    if (this.number > 999) throw new Error("A term may not roll more than 999 dice");
    const face = () => (minimize ? 1 : maximize ? this.faces : rollFace(this.faces));
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
    for (const modifier of this.modifiers) {
      const order = modifier.startsWith("kh") ? -1 : 1;
      const ranked = this.results.toSorted((a, b) => order * (a.result - b.result));
      for (const die of ranked.slice(modifier.slice(2) || 1)) Object.assign(die, { active: false, discarded: true });
    }
    super._evaluate();
  }
}

export const termFromData = (data) => new { Die, NumericTerm, OperatorTerm }[data.class](deepClone(data));

/** Sums and differences of numbers and NdM, with `kh` or `kl` and a [flavor]. */
export function parseTerms(formula) {
  const pattern = /\s*(?:([+-])|(?:(\d*)d(\d+)(k[hl]\d*)?|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?)\s*/iy;
  const terms = [];
  const wantsValue = () => !terms.length || terms.at(-1) instanceof OperatorTerm;
  while (pattern.lastIndex < formula.length) {
    const [match, operator, count, faces, keep, number, flavor] = pattern.exec(formula) ?? [];
    if (!match || (!operator && !wantsValue())) throw unlisted(`The roll formula "${formula}"`);
    const options = flavor ? { flavor } : {};
    if (operator && terms.length && wantsValue())
      terms.at(-1).operator = terms.at(-1).operator === operator ? "+" : "-";
    else if (operator) terms.push(new OperatorTerm({ operator }));
    else if (number) terms.push(new NumericTerm({ number: Number(number), options }));
    else terms.push(new Die({ number: Number(count || 1), faces: +faces, modifiers: keep ? [keep] : [], options }));
  }
  if (terms.length && wantsValue()) throw new Error(`The roll formula "${formula}" ends in an operator`);
  return terms;
}
