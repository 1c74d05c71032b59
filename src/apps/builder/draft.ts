import type { Text } from "../../rules/core/text";
import type { Listing } from "../browser/listing";
import type { Profile } from "../browser/suitability";
import type { Offer } from "./offers";

/** Only what the user has changed. The rest follows the actor, so that play can go on while the builder is open. */
export interface Draft {
  /** Empty keeps the name, or for a new character takes the class's. */
  name: string;
  /** The id of the player who is to own a new character. */
  owner: string;
  /** The UUID of a class, and the identifier of its alternative. */
  role: string;
  choice: string;
  archetype: string;
  /** By attribute or skill. */
  ratings: Record<string, number>;
  /** How many of each offer, by its key, in the order that they were picked. */
  counts: Record<string, number>;
  override: boolean;
}

export const blankDraft = (): Draft => ({
  name: "",
  owner: "",
  role: "",
  choice: "",
  archetype: "",
  ratings: {},
  counts: {},
  override: false,
});

export const isBlank = (draft: Draft): boolean => JSON.stringify(draft) === JSON.stringify(blankDraft());

/** Something that there is only so much of: slots, powers, load or points. */
export interface Limit {
  id: string;
  used: number;
  max: number;
}

export type Step = "class" | "abilities" | "powers" | "archetype" | "points" | "kit" | "gifts";

/** A draft, weighed against a ruleset. */
export interface Build {
  steps: Step[];
  /** The first step that has something left to do. */
  opensAt: Step;
  /** False while there is nothing to build on, which no GM can override. */
  isStarted: boolean;
  /** He has been built before, and stays what he was. What he has already is then never held against him. */
  isRefit: boolean;
  title: string;
  img: string;
  faction: string;
  profile: Profile;
  offers: Offer[];
  limits: Limit[];
  /** Against the rules. */
  problems: Text[];
  notes: Text[];
  /** The limit that an entry counts against, and by how much. */
  costOf(listing: Listing): { limit: string; size: number };
}
