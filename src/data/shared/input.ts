import { examineFormula } from "../../rules/core/formula";
import { FORMULA_LIMITS } from "../../rules/core/limits";
import { say, type Text } from "../../rules/core/text";

/** Shortens text for quoting in a warning, since a user may have pasted a whole page. */
export const quoted = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

export function whyNotFormula(field: Text, text: string, rollsDice: boolean): Text | null {
  const found = examineFormula(text);
  if (found === "syntax") return say("Input.notAFormula", { field, text: quoted(text) });
  if (typeof found === "string") return say(`Input.formula.${found}`, { field, most: FORMULA_LIMITS[found] });
  return found.dice.length && !rollsDice ? say("Input.formula.noDice", { field }) : null;
}

/** An unchecked value as text. Empty unless it is a string or a number. */
export const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? `${value}` : "";
