import type { Text } from "../../rules/core/text";
import type { Listing } from "../browser/listing";
import type { Suitability } from "../browser/suitability";
import type { Offer } from "./offers";

/** Only what the user has changed. The rest follows the actor, so that play can go on while the builder is open. */
export interface Draft {
  /** Empty keeps the name, or for a new character takes the class's. */
  name: string;
  /** The id of the player who is to own a new character. */
  owner: string;
  /** How many of each offer, by its key, in the order that they were picked. */
  counts: Record<string, number>;
  override: boolean;
}

/** Each ruleset adds its own fields to this. */
export const blankDraft = (): Draft => ({ name: "", owner: "", counts: {}, override: false });

/** Something that there is only so much of: slots, powers, load or points. */
export interface Limit {
  id: string;
  used: number;
  max: number;
}

/** A draft, weighed against a ruleset. */
export interface Build {
  /** A step's name is the phrase `Builder.Step.<id>`. */
  steps: string[];
  /** The first step that has something left to do. */
  opensAt: string;
  /** False while there is nothing to build on, which no GM can override. */
  isStarted: boolean;
  /** He has been built before, and stays what he was. What he has already is then never held against him. */
  isRefit: boolean;
  title: string;
  img: string;
  /** The key of the window's accent colour. */
  accent: string;
  /** The character's side, by which some items have another name. */
  side: string;
  suitability: Suitability;
  offers: Offer[];
  limits: Limit[];
  /** Against the rules. */
  problems: Text[];
  notes: Text[];
  /** The limit that an entry counts against, and by how much. */
  costOf(listing: Listing): { limit: string; size: number };
}
