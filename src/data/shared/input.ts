import { examineFormula } from "../../rules/core/formula";
import { FORMULA_LIMITS } from "../../rules/core/limits";
import { say, type Text } from "../../rules/core/text";

/** So that a pasted page doesn't fill the screen with its own warning. */
export const quoted = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** Whether the amount of a step of that kind is rolled. Any other is worked out beforehand, and so can have no dice. */
export const isRolled = (stepKind: string): boolean => ["heal", "damage", "jam"].includes(stepKind);

export function whyNotFormula(field: Text, text: string, rollsDice: boolean): Text | null {
  const found = examineFormula(text);
  if (found === "syntax") return say("Input.notAFormula", { field, text: quoted(text) });
  if (typeof found === "string") return say(`Input.formula.${found}`, { field, most: FORMULA_LIMITS[found] });
  return found.dice.length && !rollsDice ? say("Input.formula.noDice", { field }) : null;
}
