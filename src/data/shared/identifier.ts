export interface Identified {
  identifier: string;
  basedOn: string;
}

/** The identifier under which the rules know an item's built-in behaviour. */
export const originOf = (system: Partial<Identified> | undefined): string =>
  [system?.basedOn, system?.identifier].find(Boolean) ?? "";

/** Made from the name and the end of a document's id. The id keeps it from matching a stock identifier or an action. */
export function identifierFor(name: string, id: string): string {
  const words = name
    .toLowerCase()
    .slice(0, 40)
    .match(/[\p{L}\p{N}]+/gu) ?? ["item"];
  return [...words, id.slice(-5).toLowerCase()].join("-");
}

/** A new identifier for an edited copy, which remembers its original's in `basedOn`. */
export const ownIdentity = (name: string, id: string, system: Partial<Identified>): Identified => ({
  identifier: identifierFor(name, id),
  basedOn: originOf(system),
});
