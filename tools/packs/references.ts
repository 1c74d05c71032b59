// Entries name each other by identifier.
import { z } from "zod";
import type { Entry } from "./entry.ts";
import type { Location } from "./location.ts";
import { parse } from "./parse.ts";
import { text } from "./schemas.ts";

export interface Reference {
  identifier: string;
  location: Location;
}

export const identifiers = z.array(text).default([]);

const classLists = z.object({ grants: identifiers, choice: identifiers });

export const referencesIn = (list: readonly string[], location: Location): Reference[] =>
  list.map((identifier, index) => ({ identifier, location: location.at(index) }));

/** The items that a class grants, or those that it offers a choice of. Other entries have none. */
export function classReferences(entry: Entry, list: "grants" | "choice"): Reference[] {
  if (entry.documentName !== "Item" || entry.type !== "class") return [];
  const location = entry.location.at("system");
  return referencesIn(parse(classLists, entry.system, location)[list], location.at(list));
}

/** The items that a class grants or offers. */
export const grantsOf = (entry: Entry): Reference[] => [
  ...classReferences(entry, "grants"),
  ...classReferences(entry, "choice"),
];
