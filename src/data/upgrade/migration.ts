export type Stored = Record<string, unknown>;

/**
 * Turns the data of one format into the next, in place. It runs whenever a document is read, so it also meets data
 * that is new already, and parts of data: a token's own changes, or an update. See docs/dev/upgrades.md.
 */
export interface Migration {
  /** `type` is empty where the data doesn't say, as in an update. */
  actor?(system: Stored, type: string): void;
  item?(system: Stored, type: string): void;
  effect?(effect: Stored): void;
  card?(card: Stored): void;
  /** For settings and other flags. The GM's client calls it as it upgrades the world, perhaps more than once. */
  world?(): Promise<void>;
}

/**
 * Moves a value to a new key. The old key stays in the database, since an update only merges, so a value that is
 * under the new key already is the later one, and is kept.
 */
export function move(data: Stored, from: string, to: string, convert = (value: unknown): unknown => value): void {
  if (from in data && !(to in data)) data[to] = convert(data[from]);
  Reflect.deleteProperty(data, from);
}
