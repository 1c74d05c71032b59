import type { Card } from "../../engine/cards/card";
import type { CardCommand } from "../../engine/cards/phase";
import type { DiceScript } from "../../engine/environment";
import { isRecord } from "../../foundry/system";
import type { Change } from "../../rules/core/changes";
import type { SpentSpan } from "../../rules/core/clock";
import type { Ref, Turn } from "../../rules/core/state";
import { say, type Text } from "../../rules/core/text";

/** A command for one card. With `anyway`, a GM has been warned that the card is altered, and has chosen to go on. */
export type CardRequest = CardCommand & { message: string; revision: number; anyway?: boolean };

/** What has to follow something that a user did in Foundry's own windows. */
export type FollowUp =
  /** `fought` describes the Combat that was deleted. Without it, ends a fight on `scene` that had no Combat. */
  | { do: "end-battle"; scene?: string; fought?: { fighters: Ref[]; scenes: string[] } }
  | { do: "clock"; span: SpentSpan }
  /** `reversals` would undo what was changed by hand on that actor. */
  | { do: "by-hand"; ref: Ref; scene?: string; reversals: Change[] }
  | { do: "copied"; ref: Ref }
  /** Removes references to deleted actors, and to a linked actor that has `left` a scene. */
  | { do: "sweep"; left?: { ref: Ref; scene: string } };

/** `count` charges a token drag without posting its card. */
export type Request = CardRequest | FollowUp | { do: "count"; card: Card };

/** `problem` is empty when there was simply nothing to do, as on a repeat. */
export interface StepResult {
  done: boolean;
  problem: Text;
  /** The problem is that the card doesn't follow from its action and rolls. */
  doubted?: boolean;
  /** The problem is that the card no longer fits the table, and a GM may force it. */
  stale?: boolean;
  /** The id of the card that it posted. */
  posted?: string;
}

export const DONE: StepResult = { done: true, problem: "" };
export const NOTHING: StepResult = { done: false, problem: "" };

export const failed = (key: string, args?: Parameters<typeof say>[1]): StepResult => ({
  done: false,
  problem: say(key, args),
});

export const isFollowUp = (request: Request): request is FollowUp =>
  ["end-battle", "clock", "by-hand", "copied", "sweep"].includes(request.do);

const isListOf = (value: unknown, fits: (each: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(fits);

export function isRequest(value: unknown): value is Request {
  if (!isRecord(value)) return false;
  // These three are accepted only from a GM, so their contents need no check.
  if (["end-battle", "clock", "sweep"].includes(String(value.do))) return true;
  if (value.do === "copied") return typeof value.ref === "string";
  if (value.do === "by-hand") return typeof value.ref === "string" && isListOf(value.reversals, isRecord);
  if (value.do === "count") return isRecord(value.card);
  if (typeof value.message !== "string" || typeof value.revision !== "number") return false;
  if (value.do === "answer")
    return isListOf(value.prompts, (id) => typeof id === "string") && isListOf(value.picks, Number.isInteger);
  return value.do === "reroll" ? Number.isInteger(value.index) : ["pay", "apply", "undo"].includes(String(value.do));
}

/** The user who made a request. */
export interface Asker {
  user: User;
  /** The request's id, by which a repeat is recognised. */
  request?: string;
  /** Scripted dice, which never cross to another client. */
  script?: DiceScript | undefined;
  /** For a queued press: the turn in which it was pressed, which the tracker may have left since. */
  turn?: Turn | null;
}
