export type Stored = Record<string, unknown>;

/**
 * Turns the data of one format into the next, in place. It runs whenever a document is read, so it also meets data
 * that is new already, and parts of data: a token's own changes, or an update. See docs/upgrades.md.
 */
export interface Migration {
  actor?(system: Stored, type: string): void;
  item?(system: Stored, type: string): void;
  effect?(effect: Stored): void;
  card?(card: Stored): void;
}

/** The first leads from format 1 to format 2. Add to the end, and never remove one. */
export const MIGRATIONS: readonly Migration[] = [];
