import type { Point } from "./geometry";
import type { Ref } from "./state";

/** What the player chose. The names are those of the case files. */
export interface Options {
  /** Item ids or identifiers. */
  with?: string[];
  target?: Ref;
  /** Whom else it reaches, where there is no map to tell. */
  others?: Ref[];
  to?: Point;
  /** The token was dragged there, so the move takes as many actions as its length needs. */
  dragged?: boolean;
  /** In squares, where there is no map to measure on. */
  distance?: number;
  maneuver?: string;
  riders?: string[];
  /** What a called shot is aimed at. */
  "body-part"?: string;
  "in-melee"?: boolean;
  "into-melee"?: string;
  full?: boolean;
  bonus?: number;
  stat?: string;
  option?: string;
  power?: string;
  amount?: number;
  /** The identifier of a kind of cover. */
  cover?: string;
  share?: number;
  condition?: string;
  source?: Ref;
  until?: string;
  rounds?: number;
  text?: string;
  permanent?: boolean;
  skill?: string;
  /** The skill with which the target opposes the roll. */
  against?: string;
  /** A range band, where there is no map to measure on. */
  band?: string;
  /** These four answer a card's questions before it asks them. */
  pray?: boolean;
  extra?: number;
  spend?: Record<string, number>;
  defend?: Record<string, number>;
  money?: number;
  /** A ship's energy, by the post that gets it. */
  pilot?: number;
  sensors?: number;
  gunner?: number;
  post?: string;
  tier?: string;
  period?: string;
  /** The id of the spare parts to use up. */
  parts?: string;
  /** The ids of modifiers to switch off. */
  off?: string[];
  /** Go ahead although the rules say no. */
  override?: boolean;
}

export type OptionsOfType<T> = { [K in keyof Options]-?: NonNullable<Options[K]> extends T ? K : never }[keyof Options];
