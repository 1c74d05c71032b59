// The cards that wait for this user: for an answer, for an action that they offer, or for Apply.
import { type Card, openPrompts } from "../../engine/cards/card";
import { phaseOf } from "../../engine/cards/phase";
import { translate } from "../../foundry/i18n";
import { isAnswerQueued, queuedOn } from "../../play/away/queue";
import { asSeen, isWhollyAbout, secretsOn } from "../../play/cards/censor";
import { cardsWhere, isReadable, storedCardOf } from "../../play/cards/messages";
import { hasPlayerOnline, mayActFor, mayApply, mayDeclineFor, promptsOfOthers } from "../../play/cards/rights";
import type { Line, Prompt } from "../../rules/core/outcome";
import { cardView } from "../cards/view";
import { roleOf } from "../rulesets";
import { openOffersOn, recentMessages } from "./offers";

export interface Waiting {
  id: string;
  /** As this user may see it. It is not a copy. */
  card: Readonly<Card>;
  /** The open prompts that are this user's to answer. */
  questions: Prompt[];
  /** The lines that offer this user an action. */
  offers: Line[];
  /** Whether Apply needs nothing to be set on the card first. */
  isApplicable: boolean;
}

/** An unpaid card is still being posted. */
const isWaiting = (card: Readonly<Card>): boolean => ["asking", "pending"].includes(phaseOf(card));

const hasOffer = (card: Readonly<Card> | null | undefined): boolean => !!card?.lines.some(({ offer }) => offer);

export function waitingOn(message: ChatMessage | undefined): Waiting | undefined {
  const { user } = game;
  const whole = storedCardOf(message);
  if (!message?.id || !whole || !(isWaiting(whole) || hasOffer(whole)) || !isReadable(message)) return undefined;
  if (!user.isGM && isWhollyAbout(whole, secretsOn(whole))) return undefined;
  const card = asSeen(whole);
  const offers = openOffersOn(message, card);
  if (!isWaiting(card))
    return offers.length ? { id: message.id, card, questions: [], offers, isApplicable: false } : undefined;

  // What is queued no longer waits for a player.
  const isDealtWith = !user.isGM && queuedOn(message).some(({ step }) => step.do !== "answer");
  const prompts = openPrompts(card).filter(({ idle }) => !idle);
  // A GM may answer for anyone, but a player who is online is the one who is asked.
  const ofOthers = user.isGM ? prompts.filter(({ who }) => hasPlayerOnline(who)) : promptsOfOthers(user, card);
  const questions = prompts.filter(
    (prompt) =>
      !ofOthers.includes(prompt) &&
      !isAnswerQueued(card, prompt) &&
      (mayActFor(user, message, prompt.who) || mayDeclineFor(user, message, card, prompt)),
  );
  const isHeldUp =
    isDealtWith || ofOthers.length > 0 || questions.some((prompt) => roleOf(card, prompt) === "spending");
  // Most cards have no prompt, and are spared the making of their view.
  const isApplicable = prompts.length
    ? !isHeldUp && cardView(message, card).can.apply
    : !isHeldUp && card.changes.length > 0 && mayApply(user, message, card);
  return isApplicable || questions.length || offers.length
    ? { id: message.id, card, questions, offers, isApplicable }
    : undefined;
}

/** Oldest first. */
export function waitingCards(): Waiting[] {
  const offering = new Set(recentMessages().map(storedCardOf).filter(hasOffer));
  return cardsWhere((card) => isWaiting(card) || offering.has(card)).flatMap((message) => waitingOn(message) ?? []);
}

/** What is done, and to whom if to anybody. A card that only offers an action goes by that offer. */
export function titlePartsOf({ card, offers: [offered] }: Waiting): string[] {
  const { heading, action } = card;
  if (offered && !isWaiting(card)) return [translate(offered.text)];
  return [heading.title, action.startsWith("end-") ? "" : heading.target].map(translate).filter(Boolean);
}

/** Like "Lasgun → Winx". */
export const titleOf = (waiting: Waiting): string => titlePartsOf(waiting).join(" → ");
