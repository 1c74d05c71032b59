// The answers that a player leaves in advance, for the prompts that would otherwise wait for that player.
import type { Prompt } from "./outcome";
import type { Entity, Ref, World } from "./state";

/** One thing that a player may decide in advance. Its phrases are under `Away.Question.<id>`. */
export interface StandingQuestion<W extends World = World> {
  /** Stored in the actor's flags, like its choices. */
  id: string;
  /** Besides none, which is to be asked each time. */
  choices: readonly string[];
  /** The prompt is a roll that must be made before the creature can act, so there is nothing to decide. */
  isOwed?: boolean;
  /** Whom the answer can be for, if it needs friends, and whether the creature can help each of them now. */
  friendsOf?(world: W, ref: Ref): { friend: Entity; canHelp: boolean }[];
  /** The picks for that prompt. Null if it is not this question's. */
  answer(world: W, prompt: Prompt, choice: string, friends: readonly Ref[]): number[] | null;
}

/** A roll that the GM requests, in any ruleset. */
export const REQUESTED_ROLLS: StandingQuestion = {
  id: "requested",
  choices: ["always"],
  answer: (_world, { kind }) => (kind === "requested" ? [] : null),
};
