import { t } from "../../foundry/i18n";
import { type Queued, queuedOn, refusedPresses } from "../../play/away/queue";
import { say } from "../../rules/core/text";

const wordsFor = ({ user, step }: Queued) => ({ user: user.name, what: say(`Away.Queue.press.${step.do}`) });

const refusalText = (press: Queued): string =>
  t("Away.Queue.refused", { ...wordsFor(press), why: press.problem ?? "" });

/** What a card says of its queued presses, and which of its buttons they stand for. */
export function queueView(message: ChatMessage) {
  const presses = queuedOn(message);
  // A GM may still press anything, like the answer that a queued Apply waits for.
  const steps = game.user.isGM ? [] : presses.map(({ step }) => step);
  return {
    waiting: [...new Set(presses.map((press) => t("Away.Queue.waits", wordsFor(press))))],
    refused: refusedPresses().flatMap((press) => (press.step.message === message.id ? refusalText(press) : [])),
    isMine: presses.some(({ user }) => user === game.user),
    commands: steps.map((step): string => step.do),
  };
}
