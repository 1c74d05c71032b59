// The members of the API that work on a posted card. Each resolves to whether the step was made.
import { InputError } from "../foundry/i18n";
import { badOption, checkLimits, counts, type Given, readDice } from "../play/actions/options";
import { applyIfImmediate } from "../play/actions/perform";
import { cardOf } from "../play/cards/messages";
import { requestStep } from "../play/cards/relay";
import type { CardRequest } from "../play/cards/requests";
import type { Prompt } from "../rules/core/outcome";
import { say } from "../rules/core/text";

/** The part of a request that names the card as this client sees it. Throws if the message is not a card. */
export function stepOn(message: ChatMessage | null): Pick<CardRequest, "message" | "revision"> {
  const card = cardOf(message);
  if (!message?.id || !card) throw new InputError(say("Input.notACard"));
  return { message: message.id, revision: card.revision };
}

export async function apply(message: ChatMessage, { dice, force }: Given = {}): Promise<boolean> {
  return requestStep({ do: "apply", ...stepOn(message), ...(force === true && { force }) }, readDice(dice));
}

export async function undo(message: ChatMessage): Promise<boolean> {
  return requestStep({ do: "undo", ...stepOn(message) });
}

/** `index` is the roll's place in the card's roll history. */
export async function reroll(message: ChatMessage, index: number, { dice }: Given = {}): Promise<boolean> {
  const script = readDice(dice);
  const done = await requestStep({ do: "reroll", index, ...stepOn(message) }, script);
  if (done) await applyIfImmediate(message, script);
  return done;
}

/** The answer as a request carries it: the indexes of ticked choices, a value for each counter, or `[0]` for yes. */
function picksFor(prompt: Prompt | undefined, { hits = [], spend, accept }: Given): number[] {
  if (spend !== undefined) {
    const spent = counts(spend);
    const ids = prompt?.spending?.counters.map(({ id }) => id) ?? [];
    if (!spent || Object.keys(spent).some((id) => !ids.includes(id))) throw badOption("spend");
    checkLimits("spend", spent);
    return ids.map((id) => spent[id] ?? 0);
  }
  const picks: unknown = accept ? [0] : hits === "all" ? [...(prompt?.choices.keys() ?? [])] : hits;
  if (!Array.isArray(picks) || !picks.every((pick) => typeof pick === "number")) throw badOption("hits");
  return picks;
}

export async function respond(message: ChatMessage, prompt: string | string[], answer: Given = {}): Promise<boolean> {
  const prompts = [prompt].flat();
  const picks = picksFor(
    cardOf(message)?.prompts.find(({ id }) => id === prompts[0]),
    answer,
  );
  const done = await requestStep({ do: "answer", prompts, picks, ...stepOn(message) }, readDice(answer.dice));
  // With a GM online the answer has applied such a card. With none, its Apply is queued.
  if (done && !game.users.activeGM) await applyIfImmediate(message);
  return done;
}
