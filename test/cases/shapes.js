// Small checks that combine into a description of the case format. Each is `(value, where) => void`, and throws.
import { isRecord } from "../../tools/lib/files.js";
import { CaseFailure, show } from "./failure.js";

export const valueThat = (isRight, wanted) => (value, where) => {
  if (!isRight(value)) throw new CaseFailure(`${where} must be ${wanted}, not ${show(value)}`);
};

export const text = valueThat((value) => typeof value === "string" && value !== "", "a text");
export const flag = valueThat((value) => typeof value === "boolean", "true or false");
export const number = valueThat(Number.isFinite, "a number");
export const integer = valueThat(Number.isInteger, "a whole number");
export const count = valueThat((value) => Number.isInteger(value) && value >= 0, "a whole number, 0 or more");
export const positive = valueThat((value) => Number.isFinite(value) && value > 0, "a number above 0");
export const square = valueThat(
  (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isInteger),
  "a square, [x, y]",
);
export const segment = valueThat(
  (value) => Array.isArray(value) && value.length === 4 && value.every(Number.isInteger),
  "two corners, [x1, y1, x2, y2]",
);
export const scalar = valueThat((value) => typeof value === "string" || Number.isFinite(value), "a text or a number");
export const setting = (value, where) => (typeof value === "boolean" ? flag : scalar)(value, where);
const mapping = valueThat(isRecord, "a mapping");

export const oneOf = (values) => valueThat((value) => values.includes(value), `one of ${values.join(", ")}`);

export const listOf = (entry) => (value, where) => {
  valueThat(Array.isArray, "a list")(value, where);
  value.forEach((each, index) => entry(each, `${where}[${index + 1}]`));
};

export const oneOrListOf = (entry) => (value, where) => (Array.isArray(value) ? listOf(entry) : entry)(value, where);

export const textOr = (shape) => (value, where) => (typeof value === "string" ? text : shape)(value, where);

/** A mapping whose keys decide their own shape: `shapeFor(key)` gives it, or undefined for an unknown key. */
export const mappingBy = (shapeFor) => (value, where) => {
  mapping(value, where);
  for (const [key, each] of Object.entries(value)) {
    const shape = shapeFor(key);
    if (!shape) throw new CaseFailure(`${where} has an unknown key "${key}"`);
    shape(each, `${where}.${key}`);
  }
};

export const fields =
  (shapes, required = []) =>
  (value, where) => {
    mappingBy((key) => (Object.hasOwn(shapes, key) ? shapes[key] : undefined))(value, where);
    const missing = required.find((key) => !(key in value));
    if (missing) throw new CaseFailure(`${where} needs "${missing}"`);
  };

export const each = (keys, shape) => Object.fromEntries(keys.map((key) => [key, shape]));
