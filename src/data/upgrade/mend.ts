import { flagsOf, isRecord } from "../../foundry/system";
import { completeEffect } from "../../rules/core/effects";
import { parseFormula } from "../../rules/core/formula";
import { holdsFormula } from "../shared/fields";
import type { Stored } from "./migration";

// Foundry hides a whole document for one value that fails its schema. So such a value is taken out first, and noted.

export interface BadField {
  path: string;
  /** What was there, as JSON. */
  found: string;
}

/** The members of a schema field that say which values it accepts. */
export interface Field {
  nullable?: boolean;
  choices?: unknown;
  min?: number;
  max?: number;
  fields?: Record<string, Field>;
  element?: Field;
}

const { BooleanField, NumberField, ObjectField } = foundry.data.fields;

const LONGEST_NOTE = 200;

const badField = (path: string, value: unknown): BadField => ({
  path,
  found: JSON.stringify(value).slice(0, LONGEST_NOTE),
});

/** Whether the value is valid, or Foundry's cleaning would make it so, as it does with `"3"` for a number. */
function isUsable(field: Field, value: unknown): boolean {
  if (value === null) return !!field.nullable;
  if (field.element) return Array.isArray(value);
  if (field.fields || field instanceof ObjectField) return isRecord(value);
  if (typeof value === "object") return false;
  if (holdsFormula(field) && typeof value === "string") return !!parseFormula(value);
  if (field instanceof NumberField) return Number.isFinite(Number(value));
  if (field instanceof BooleanField) return typeof value !== "string" || ["true", "false"].includes(value);
  return !Array.isArray(field.choices) || field.choices.includes(typeof value === "string" ? value.trim() : value);
}

/** The value without its bad parts, which are added to `bad`. Undefined leaves the field to its initial value. */
export function mend(field: Field, value: unknown, path: string, bad: BadField[]): unknown {
  if (value === undefined) return undefined;
  if (!isUsable(field, value)) return void bad.push(badField(path, value));
  const { fields, element, min = -Infinity, max = Infinity } = field;
  if (element && Array.isArray(value))
    return value
      .map((each, index) => mend(element, each, `${path}.${index}`, bad))
      .filter((each) => each !== undefined);
  if (fields && isRecord(value)) {
    for (const [name, inner] of Object.entries(fields)) {
      const mended = mend(inner, value[name], `${path}.${name}`, bad);
      if (mended === undefined) Reflect.deleteProperty(value, name);
      else value[name] = mended;
    }
  } else if (typeof value === "number" && (value < min || value > max)) {
    bad.push(badField(path, value));
    return Math.min(max, Math.max(min, value));
  }
  return value;
}

const BLANK_EFFECT = Object.entries(completeEffect("", { key: "", label: "" }));

function fitsEffect(name: string, blank: unknown, value: unknown): boolean {
  if (name === "label" || name === "note") return typeof value === "string" || (typeof value === "object" && !!value);
  if (Array.isArray(blank)) return Array.isArray(value) && value.every(isRecord);
  return typeof blank === "object" ? isRecord(value) || value === blank : typeof value === typeof blank;
}

/** Resets any flag of the wrong type. Effects' flags have no schema, and a bad one would break the actor's sheet. */
export function mendEffect(effect: Stored, path: string, bad: BadField[]): void {
  for (const [name, blank] of BLANK_EFFECT) {
    if (effect[name] === undefined || fitsEffect(name, blank, effect[name])) continue;
    bad.push(badField(`${path}.${name}`, effect[name]));
    effect[name] = foundry.utils.deepClone(blank);
  }
}

/** What was taken out of this document, and has not been acknowledged yet. */
export function badFieldsOf(document: { flags: object }): BadField[] {
  const { badFields } = flagsOf(document);
  return (Array.isArray(badFields) ? badFields : []).filter(
    (each): each is BadField => isRecord(each) && typeof each.path === "string" && typeof each.found === "string",
  );
}
