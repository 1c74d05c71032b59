import { FORMULA_LIMITS } from "./limits";
import { memoized } from "./memo";

/** A sum like `1d10 + C`, `2P` or `P/2`, as items store their damage, ranges and durations. */
export interface Formula {
  dice: { count: number; faces: number }[];
  constant: number;
  variables: { name: Variable; times: number; over: number }[];
}

/** Combat, Endurance, Presence; the excess of the roll over what it needed; critical wounds taken. */
export type Variable = "C" | "E" | "P" | "X" | "K";
export type Variables = Record<Variable, number>;

/** Russian players write 1к10 or 1д10, and Б, В, П or Н for the stats. Some Cyrillic letters only look Latin. */
const LETTERS: Record<string, string> = { Д: "D", Б: "C", С: "C", В: "E", Е: "E", П: "P", Н: "P", Р: "P", Х: "X" };

function normalize(text: string): string {
  return text
    .toUpperCase()
    .replace(/\s/g, "")
    .replace(/[−–—]/g, "-")
    .replace(/[КK](?=\d)/g, "D")
    .replace(/К/g, "K")
    .replace(/[А-Я]/g, (letter) => LETTERS[letter] ?? letter);
}

/** Why a text is not a formula: bad syntax, or the name of the limit that it exceeds. */
export type FormulaFault = "syntax" | keyof typeof FORMULA_LIMITS;

/** Parses a formula, or returns what is wrong with it. An empty text is 0. */
export function examineFormula(text: string): Formula | FormulaFault {
  if (text.length > FORMULA_LIMITS.length) return "length";
  const formula: Formula = { dice: [], constant: 0, variables: [] };
  const source = normalize(text);
  let diceInAll = 0;
  for (const term of source ? source.split(/(?=[+-])/) : []) {
    const match = /^([+-]?)(\d{0,4})(?:D(\d+)|[*×]?([CEPXK])(?:\/([1-9]\d?))?)?$/.exec(term);
    if (!match) return "syntax";
    const [, sign, digits, faces, name, over] = match;
    const times = (sign === "-" ? -1 : 1) * Number(digits || 1);
    if (faces) {
      if (times < 1 || Number(faces) < 2) return "syntax";
      if (Number(faces) > FORMULA_LIMITS.faces) return "faces";
      if ((diceInAll += times) > FORMULA_LIMITS.dice) return "dice";
      formula.dice.push({ count: times, faces: Number(faces) });
    } else if (name) formula.variables.push({ name: name as Variable, times, over: Number(over ?? 1) });
    else if (digits) formula.constant += times;
    else return "syntax";
  }
  return formula;
}

/** Null when the text is not a formula. */
export const parseFormula = memoized((text): Formula | null => {
  const found = examineFormula(text);
  return typeof found === "string" ? null : found;
});

/** Sheets refuse a bad formula, so one that is stored anyway counts as 0 rather than stopping play. */
export const readFormula = (text: string): Formula => parseFormula(text) ?? { dice: [], constant: 0, variables: [] };

/** A fraction of a stat rounds up, and a fraction of the excess rounds down. */
export function variableValue({ name, times, over }: Formula["variables"][number], values: Variables): number {
  const round = name === "X" ? Math.floor : Math.ceil;
  return Math.sign(times) * round((Math.abs(times) * values[name]) / over) + 0;
}

/** The formula without its dice. */
export function fixedPart(formula: Formula, values: Variables): number {
  return formula.variables.reduce((sum, variable) => sum + variableValue(variable, values), formula.constant);
}

export const amountOf = (text: string, values: Variables): number => fixedPart(readFormula(text), values);
