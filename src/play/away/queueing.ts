// Puts this user's presses in the queue, and takes them out again.
import { inform } from "../../foundry/i18n";
import { writeOwnFlags } from "../../foundry/system";
import { say } from "../../rules/core/text";
import { storedCardOf } from "../cards/messages";
import { type CardRequest, failed, NOTHING, type StepResult } from "../cards/requests";
import { combatOf } from "../snapshot/actors";
import { inWriteQueue } from "../writes/queue";
import { everyPress, isLive, isSeenToWait, type TrackerPlace, type Press, pressesOf, type Queued } from "./queue";

const MOST_QUEUED = 200;

const answersAlike = (one: CardRequest, other: CardRequest): boolean =>
  one.do === "answer" && other.do === "answer" && one.prompts.some((id) => other.prompts.includes(id));

/** A card keeps one answer to each prompt, and one other press. */
const replaces = (step: CardRequest, old: CardRequest): boolean =>
  step.message === old.message && (answersAlike(step, old) || (step.do !== "answer" && old.do !== "answer"));

/** Stores the presses that still matter, which keeps the flag short. */
function store(presses: Press[]): Promise<boolean> {
  return writeOwnFlags({ queue: presses.map(({ id, n, step, place }) => ({ id, n, step, place })) });
}

const ownPresses = (): Queued[] => pressesOf(game.user).filter((press) => press.problem !== "" && isLive(press));

function placeOf({ message }: CardRequest): TrackerPlace | null {
  const card = storedCardOf(game.messages.get(message));
  const combat = card && combatOf(card.actor, card.scene);
  return combat ? { combat: combat.id ?? "", round: combat.round, combatant: combat.combatant?.id ?? "" } : null;
}

export function enqueue(step: CardRequest): Promise<StepResult> {
  return inWriteQueue(async () => {
    const own = ownPresses();
    const isRepeat = own.some((old) => old.problem === undefined && JSON.stringify(old.step) === JSON.stringify(step));
    if (isRepeat) return NOTHING;
    const kept = own.filter((old) => !replaces(step, old.step));
    if (kept.length >= MOST_QUEUED) return failed("Away.Queue.full", { n: MOST_QUEUED });
    const n = (everyPress().at(-1)?.n ?? 0) + 1;
    if (!(await store([...kept, { id: foundry.utils.randomID(), n, step, place: placeOf(step) }])))
      return failed("Away.Queue.notSaved");
    if (isSeenToWait({ step })) inform(say(`Away.Queue.added.${step.do === "answer" ? "answer" : "other"}`));
    return NOTHING;
  });
}

/** Takes this user's presses on the card out of the queue. */
export const dequeue = ({ id }: ChatMessage): Promise<boolean> =>
  inWriteQueue(() => store(ownPresses().filter(({ step }) => step.message !== id)));
