// The zod schemas of the values in a case. Each error message is what the value should be.
import { z } from "zod";

const tupleOfIntegers = (length, wanted) =>
  z.custom((value) => Array.isArray(value) && value.length === length && value.every(Number.isInteger), wanted);

export const text = z.string("a text").min(1);
export const flag = z.boolean("true or false");
export const number = z.number("a number");
export const integer = z.int("a whole number");
export const count = z.int("a whole number, 0 or more").min(0);
export const positive = z.number("a number above 0").positive();
export const square = tupleOfIntegers(2, "a square, [x, y]");
export const segment = tupleOfIntegers(4, "two corners, [x1, y1, x2, y2]");
export const scalar = z.union([z.string(), z.number()], "a text or a number");
export const setting = z.union([z.string(), z.number(), z.boolean()], "a text, a number, true or false");

export const oneOf = (values, wanted = `one of ${values.join(", ")}`) => z.enum(values, wanted);
export const listOf = (entry) => z.array(entry, "a list");
export const mapOf = (entry) => z.record(z.string(), entry, "a mapping");

/** A mapping with no keys but those of `shape`. All but the `required` ones may be left out. */
export function fields(shape, required = []) {
  const entries = Object.entries(shape).map(([key, value]) => [key, required.includes(key) ? value : value.optional()]);
  return z.strictObject(Object.fromEntries(entries), "a mapping");
}

/** The same schema for each of `keys`, to spread into a shape. */
export const each = (keys, schema) => Object.fromEntries(keys.map((key) => [key, schema]));

/** Checks a value against the schema that `choose` picks for it. A union would blame every alternative instead. */
export const dependingOn = (choose) =>
  z.unknown().check(({ value, issues }) => {
    issues.push(...(choose(value).safeParse(value, { reportInput: true }).error?.issues ?? []));
  });

export const textOr = (schema) => dependingOn((value) => (typeof value === "string" ? text : schema));

export const oneOrListOf = (entry) => dependingOn((value) => (Array.isArray(value) ? listOf(entry) : entry));

/** A mapping whose keys are not a fixed list: `schemaFor(key)` gives a key's schema, or undefined if it is unknown. */
export const keyedBy = (schemaFor) =>
  dependingOn((value) => {
    const schemas = Object.keys(value ?? {}).map((key) => [key, schemaFor(key)]);
    return fields(Object.fromEntries(schemas.filter(([, schema]) => schema)));
  });

/** Says what is wrong and where, such as `case.steps[1].to must be a square, [x, y], not 3`. Lists count from 1. */
export function describeIssue({ code, path, keys, input, message, params }) {
  const where = (parts) => `case${parts.map((key) => (typeof key === "number" ? `[${key + 1}]` : `.${key}`)).join("")}`;
  if (code === "unrecognized_keys") return keys.map((key) => `${where(path)} has an unknown key "${key}"`).join("\n");
  if (params?.isRule) return `${where(path)} ${message}`;
  if (input === undefined && path.length > 0) return `${where(path.slice(0, -1))} needs "${path.at(-1)}"`;
  return `${where(path)} must be ${message}, not ${JSON.stringify(input)}`;
}

/** A check for `.check()`. `objection(value)` returns the rest of a sentence about the value, or a falsy value. */
export const rule = (objection) =>
  z.refine((value) => !objection(value), { error: ({ input }) => objection(input), params: { isRule: true } });
