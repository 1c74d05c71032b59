import { isRecord } from "../../foundry/system";
import { fixedPart, type Formula, parseFormula, type Variables } from "../../rules/core/formula";
import { sum } from "../../rules/core/odds";
import { fold } from "./folding";
import type { Section } from "./ruleset-browser";

/**
 * A row of a pack's index, or those fields of a world document. An index is not cleaned, so `system` may hold anything.
 */
export interface Row {
  uuid: string;
  type: string;
  name: string;
  img: string;
  system: unknown;
  /** Any other names to find it by, besides those in `system.translations`. */
  aliases?: string[];
}

/** The `source` of what is in the sidebar or in the world's own packs. */
export const WORLD = "world";

export interface Origin {
  documentName: string;
  /** The id of the system or module that has it, or `world`. */
  source: string;
  /** The title of its pack; empty in the sidebar. */
  pack: string;
  /** The id of its ruleset. Empty if it serves all of them. */
  ruleset: string;
}

/** An entry, with all that a search reads worked out beforehand. */
export interface Listing extends Omit<Row, "aliases">, Origin {
  section: Section;
  identifier: string;
  /** All its names, as `fold` gives them. */
  words: string;
  /** The phrase keys of its traits. */
  traits: string[];

  damage: Formula | null;
  /** The names of the classes that grant it or offer it. */
  givenBy?: string[];
}

type Stored = Pick<Row, "system">;

export function valueAt({ system }: Stored, path: string): unknown {
  return path.split(".").reduce((value, key) => (isRecord(value) ? value[key] : undefined), system);
}

export function textAt(entry: Stored, path: string): string {
  const value = valueAt(entry, path);
  return typeof value === "string" ? value : "";
}

export function numberAt(entry: Stored, path: string): number | null {
  const value = valueAt(entry, path);
  return typeof value === "number" && Number.isFinite(value) ? value : null;
}

export function listAt(entry: Stored, path: string): unknown[] {
  const value = valueAt(entry, path);
  return Array.isArray(value) ? value : [];
}

export const textsAt = (entry: Stored, path: string): string[] =>
  listAt(entry, path).filter((each) => typeof each === "string");

export const translationsOf = (entry: Stored) =>
  listAt(entry, "translations").map((system) => ({
    lang: textAt({ system }, "lang"),
    side: textAt({ system }, "side"),
    name: textAt({ system }, "name"),
    description: textAt({ system }, "description"),
  }));

/** The paths under `system` that `toListing` reads. */
export const LISTED_PATHS = ["identifier", "translations", "damage"];

function damageOf(row: Row, isItem: boolean): Formula | null {
  // An actor's `damage` is the damage that it has taken.
  const text = isItem ? textAt(row, "damage") || String(numberAt(row, "damage") ?? "") : "";
  return text ? parseFormula(text) : null;
}

export function toListing({ aliases = [], ...row }: Row, origin: Origin, section: Section): Listing {
  const names = new Set([row.name, ...aliases, ...translationsOf(row).map(({ name }) => name)]);
  return {
    ...row,
    ...origin,
    section,
    identifier: textAt(row, "identifier"),
    words: fold([...names].join(" ")),
    traits: section.traitsOf?.(row) ?? [],
    damage: damageOf(row, origin.documentName === "Item"),
  };
}

/** The values of the letters in formulas when no actor is chosen. */
export const TYPICAL: Variables = { C: 3, E: 3, P: 3, X: 0, K: 0 };

export const averageOf = (formula: Formula | null, values: Variables): number | null =>
  formula && sum(formula.dice.map(({ count, faces }) => (count * (faces + 1)) / 2)) + fixedPart(formula, values);

export const averageDamage = ({ damage }: Listing, values: Variables): number | null => averageOf(damage, values);
