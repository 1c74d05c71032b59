// The presses that wait for a GM. Each is in its user's own flag `queue`, so nobody can queue one in another's name. The
// GM's client writes what came of them to that user's flag `served`, so the two never write one value.
import type { Card } from "../../engine/cards/card";
import { isDue, isOpen, phaseOf } from "../../engine/cards/phase";
import { flagsOf, isRecord } from "../../foundry/system";
import type { Prompt } from "../../rules/core/outcome";
import type { Text } from "../../rules/core/text";
import { asSeen } from "../cards/censor";
import { storedCardOf } from "../cards/messages";
import { type CardRequest, isRequest } from "../cards/requests";

/** Where a combat's tracker stood. */
export interface TrackerPlace {
  combat: string;
  round: number;
  combatant: string;
}

export interface Press {
  id: string;
  /** Its place among all users' presses. It is counted rather than timed, since their clocks differ. */
  n: number;
  step: CardRequest;
  place: TrackerPlace | null;
}

export interface Queued extends Press {
  user: User;
  /** Why the GM's client refused it. Empty if it was made, and undefined until it has been tried. */
  problem: Text | undefined;
}

const recordsIn = (flag: unknown): Record<string, unknown>[] => (Array.isArray(flag) ? flag.filter(isRecord) : []);

/** All that the user has queued, whatever has come of it. */
export function pressesOf(user: User): Queued[] {
  const { queue, served } = flagsOf(user);
  const problems = new Map(recordsIn(served).map(({ id, problem }) => [id, problem as Text]));
  return recordsIn(queue).flatMap((press) =>
    isRequest(press.step) && "message" in press.step
      ? { ...(press as unknown as Press), user, problem: problems.get(press.id) }
      : [],
  );
}

/** Whether that update of a user changes the queue. Most are a step's write log. */
export const changesQueue = (changed: Parameters<typeof flagsOf>[0]): boolean =>
  ["queue", "served"].some((key) => key in flagsOf(changed));

/** Whether the card is still as its user saw it. Otherwise the press has been made, or overtaken. */
export function isLive({ step }: Press): boolean {
  const card = storedCardOf(game.messages.get(step.message));
  return card?.revision === step.revision && (phaseOf(card) === "unpaid" || isDue(card, step));
}

export const everyPress = (): Queued[] => game.users.contents.flatMap(pressesOf).sort((a, b) => a.n - b.n);

/** The presses that are still to be made, oldest first. */
export const queue = (): Queued[] => everyPress().filter((press) => press.problem === undefined && isLive(press));

export const queuedOn = ({ id }: ChatMessage): Queued[] =>
  queue().filter((press) => press.step.message === id && isSeenToWait(press));

/** Whether an answer to the prompt, or to one of its alternatives, is in the queue. */
export function isAnswerQueued({ prompts }: Pick<Card, "prompts">, { group }: Prompt): boolean {
  const ids = prompts.flatMap((each) => (each.group === group ? each.id : []));
  return queue().some(({ step }) => step.do === "answer" && step.prompts.some((id) => ids.includes(id)));
}

/** A card that waits only for hidden creatures looks applied to a player, so its Apply must not be seen to wait. */
export function isSeenToWait({ step }: Pick<Press, "step">): boolean {
  const card = storedCardOf(game.messages.get(step.message));
  return !!card && (step.do !== "apply" || !isOpen(card) || isOpen(asSeen(card)));
}

/** The presses that the GM's client has refused, on cards that nobody has dealt with since. */
export const refusedPresses = (): Queued[] =>
  everyPress().filter((press) => press.problem && isLive(press) && isSeenToWait(press));
