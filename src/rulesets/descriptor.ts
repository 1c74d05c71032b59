import type { Ruleset } from "../rules/core/ruleset";

/** The document types of which a ruleset has subtypes. */
export type EntryType = "Actor" | "Item";

/** The names of a ruleset's compendia, without the language at the end. */
export interface Packs {
  /** The packs of actors and items, in the order in which they are searched for an identifier. */
  entries: readonly string[];
  /** The one among `entries` that holds the kinds of cover. */
  cover: string;
  tables: string;
  /** The actors of the starter skirmish. The rules never look anything up in it. */
  starter: string;
}

/** All that shared code knows about a ruleset. It loads at start-up, so whatever is large comes from `load`. */
export interface RulesetDescriptor {
  /** Stored in cards and in the `ruleset` setting. */
  id: string;
  /** The data model of each subtype. Every subtype must also be in `documentTypes` of system.json. */
  models: Record<EntryType, Record<string, object>>;
  packs: Packs;
  /** Imports the actions and their resolvers. Call `loadRuleset` instead, which keeps the result. */
  load(): Promise<Ruleset>;
}
