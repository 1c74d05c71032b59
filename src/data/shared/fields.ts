import { MAX_NUMBER } from "../../rules/core/limits";

const { fields } = foundry.data;

/** A whole number that is never null, so an emptied box can't wipe it. */
export const whole = (initial: number, min = 0, max = MAX_NUMBER) =>
  new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });

export const text = (initial = "") => new fields.StringField({ required: true, blank: true, initial });

const formulas = new WeakSet<object>();

/** A text field that holds a formula. The schema accepts any text, so that it is stored as it was typed. */
export function formula(initial = "") {
  const field = text(initial);
  formulas.add(field);
  return field;
}

export const holdsFormula = (field: object): boolean => formulas.has(field);

export const flag = (initial = false) => new fields.BooleanField({ required: true, initial });

export const oneOf = (choices: readonly string[], initial: string = choices[0] ?? "") =>
  new fields.StringField({ required: true, blank: choices.includes(""), choices: [...choices], initial });

export const texts = () => new fields.ArrayField(text());

/** Plain JSON whose shape the rules' types give. It is always replaced whole. */
export const records = () => new fields.ArrayField(new fields.ObjectField());

/** Narrows a stored string to one of the choices that its field allows. */
export const choiceOf = <T extends string>(choices: readonly [T, ...T[]], value: string): T =>
  choices.find((choice) => choice === value) ?? choices[0];
