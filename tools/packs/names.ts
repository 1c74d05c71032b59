import type { Field } from "./field.ts";

/** A Foundry document id. The pack compiler accepts a bad one, so it has to be caught here. */
export function readId(field: Field): string {
  return field.matching(/^[A-Za-z0-9]{16}$/, "text of 16 letters or digits");
}

/** The name by which code finds an entry, and the name of its icon's file. */
export function readIdentifier(field: Field): string {
  return field.matching(/^[a-z0-9]+(-[a-z0-9]+)*$/, "lower-case words joined by hyphens");
}
