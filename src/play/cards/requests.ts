import type { Card } from "../../data/message/card";
import { isRecord } from "../../foundry/system";
import { say, type Text } from "../../rules/core/text";
import type { Move } from "./advance";

/** "Do this step of that card." With `anyway`, a GM has been told why the card is doubted, and has said to go on. */
export type Step = Move & { message: string; revision: number; anyway?: boolean };

/** A drag that needs no card is counted from one that is never posted. The battle that ends here has no combat. */
export type Request = Step | { do: "count"; card: Card } | { do: "end-battle" };

/** `problem` is empty when there was simply nothing to do, as on a repeat. */
export interface StepResult {
  done: boolean;
  problem: Text;
  /** The problem is that the card doesn't follow from its action and rolls. */
  doubted?: boolean;
  /** The id of the card that it posted. */
  posted?: string;
}

export const DONE: StepResult = { done: true, problem: "" };
export const NOTHING: StepResult = { done: false, problem: "" };

export const failed = (key: string, args?: Parameters<typeof say>[1]): StepResult => ({
  done: false,
  problem: say(key, args),
});

const isListOf = (value: unknown, fits: (each: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(fits);

export function isRequest(value: unknown): value is Request {
  if (!isRecord(value)) return false;
  if (value.do === "end-battle") return true;
  if (value.do === "count") return isRecord(value.card);
  if (typeof value.message !== "string" || typeof value.revision !== "number") return false;
  if (value.do === "answer")
    return isListOf(value.prompts, (id) => typeof id === "string") && isListOf(value.picks, Number.isInteger);
  return value.do === "reroll" ? Number.isInteger(value.index) : ["pay", "apply", "undo"].includes(String(value.do));
}
