// The answers that a player leaves in advance, for the prompts that would otherwise wait for that player.
import type { Options } from "./options";
import type { Line, Prompt } from "./outcome";
import type { Entity, Ref, World } from "./state";

/** One thing that a player may decide in advance. Its phrases are under `Away.Question.<id>`. */
export interface StandingQuestion<W extends World = World> {
  /** Stored in the actor's flags, like its choices. */
  id: string;
  /** Besides none, which is to be asked each time. */
  choices: readonly string[];
  /** The choice for an absent player who has left none, in turns by sides. The round would stall on the question. */
  usual?: string;
  /** Whom the answer can be for, if it needs friends, and whether the creature can help each of them now. */
  friendsOf?(world: W, ref: Ref): { friend: Entity; canHelp: boolean }[];
  /** The picks for that prompt. Null if it is not this question's. */
  answer?(world: W, prompt: Prompt, choice: string, friends: readonly Ref[]): number[] | null;
  /** The options with which to take an action that a card offers. Null to let it pass. */
  react?(offer: NonNullable<Line["offer"]>, choice: string): Options | null;
}

/** A roll that the GM requests, in any ruleset. */
export const REQUESTED_ROLLS: StandingQuestion = {
  id: "requested",
  choices: ["always"],
  answer: (_world, { kind }) => (kind === "requested" ? [] : null),
};
