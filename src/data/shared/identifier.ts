export interface Identified {
  identifier: string;
  basedOn: string;
}

/** The identifier under which the rules know an item's built-in behaviour. */
export const originOf = (system: Partial<Identified> | undefined): string =>
  [system?.basedOn, system?.identifier].find(Boolean) ?? "";

/** The name, and the end of a document's id. With that end it can't be a compendium entry's, nor a word of the rules. */
export function identifierFor(name: string, id: string): string {
  const words = name
    .toLowerCase()
    .slice(0, 40)
    .match(/[\p{L}\p{N}]+/gu) ?? ["item"];
  return [...words, id.slice(-5).toLowerCase()].join("-");
}

/** What sets a copy apart from its original. */
export const ownIdentity = (name: string, id: string, system: Partial<Identified>): Identified => ({
  identifier: identifierFor(name, id),
  basedOn: originOf(system),
});
