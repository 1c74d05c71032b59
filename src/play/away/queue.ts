// The presses that wait for a GM. Each is in its user's own flag `queue`, so nobody can queue one in another's name. The
// GM's client writes what came of them to that user's flag `served`, so the two never write one value.
import { isDue, phaseOf } from "../../engine/cards/phase";
import { flagsOf, isRecord } from "../../foundry/system";
import type { Text } from "../../rules/core/text";
import { storedCardOf } from "../cards/messages";
import { type CardRequest, isRequest } from "../cards/requests";

/** Where a combat's tracker stood. */
export interface Moment {
  combat: string;
  round: number;
  combatant: string;
}

export interface Press {
  id: string;
  /** Its place among all users' presses. It is counted rather than timed, since their clocks differ. */
  n: number;
  step: CardRequest;
  moment: Moment | null;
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

/** Whether the card is still as its user saw it. Otherwise the press has been made, or overtaken. */
export function isStanding({ step }: Press): boolean {
  const card = storedCardOf(game.messages.get(step.message));
  return card?.revision === step.revision && (phaseOf(card) === "unpaid" || isDue(card, step));
}

export const everyPress = (): Queued[] => game.users.contents.flatMap(pressesOf).sort((a, b) => a.n - b.n);

/** The presses that are still to be made, oldest first. */
export const queue = (): Queued[] => everyPress().filter((press) => press.problem === undefined && isStanding(press));

export const queuedOn = ({ id }: ChatMessage): Queued[] => queue().filter(({ step }) => step.message === id);

/** The presses that the GM's client has refused, on cards that nobody has dealt with since. */
export const refusedPresses = (): Queued[] => everyPress().filter((press) => press.problem && isStanding(press));
