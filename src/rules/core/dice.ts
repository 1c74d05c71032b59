import type { Text } from "./text";

export const PURPOSES = [
  "check",
  "cast",
  "rider",
  "resist",
  "cover",
  "damage",
  "pick",
  "table",
  "save",
  "bleed",
  "pool",
  "reroll",
  "extra",
  "defense",
  "armor",
  "injury",
  "time",
] as const;

export type Purpose = (typeof PURPOSES)[number];

export interface DiceRequest {
  purpose: Purpose;
  count: number;
  faces: number;
  /** The roll is whispered to the GM, and not shown on the card. */
  secret?: boolean;
  /** The roll is for a hidden creature. The card keeps its faces, but the message, which modules show, gets no Roll. */
  unseen?: boolean;
  /** Set when the die is a d10 check, so that it is rolled as one. */
  check?: { stat: number; bonus: number };
  /** Set for a pool. `kept` sixes of an earlier throw join these dice, and the whole replaces that throw. */
  pool?: { desperate: boolean; kept?: number };
  /** Set when the dice are a cast. */
  cast?: { bonus: number; threshold: number };
}

/** One request for dice, with what they showed. */
export type RollHistoryEntry = Pick<DiceRequest, "purpose" | "faces"> & { results: number[] };

export interface TableRow {
  low: number;
  high: number;
  name: Text;
  description: Text;
  /** What the row does. Each table has its own keys. */
  mechanics: Record<string, string | number | boolean | string[]>;
}

/** All that the rules need from outside: they have no randomness of their own. */
export interface Chance {
  roll(request: DiceRequest): Promise<number[]>;
  table(identifier: string): Promise<TableRow[]>;
  newId(): string;
}
