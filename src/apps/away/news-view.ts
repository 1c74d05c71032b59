import type { Card } from "../../engine/cards/card";
import { isOpen, phaseOf } from "../../engine/cards/phase";
import { t, translate } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { queue, queuedOn, refusedPresses } from "../../play/away/queue";
import { asSeen, isWhollyAbout, secretsOn } from "../../play/cards/censor";
import { storedCardOf } from "../../play/cards/messages";
import { actorAt } from "../../play/snapshot/actors";
import { refsOf } from "../../rules/core/changes";
import { waitingCards } from "../tracker/waiting";
import { unseenCards } from "./seen";

const MOST_DRAWN = 6;

/** The card as this user may see it, if they may. */
function seenOf(message: ChatMessage): Card | null {
  const card = storedCardOf(message);
  const isVisible = card && message.isContentVisible && (game.user.isGM || !message.blind);
  return isVisible && !isWhollyAbout(card, secretsOn(card)) ? asSeen(card) : null;
}

export const newsCards = (): { message: ChatMessage; card: Card }[] =>
  unseenCards().flatMap((message) => {
    const card = seenOf(message);
    return card ? { message, card } : [];
  });

/** Whether the card is by or about a creature that this user plays. For a GM that is none. */
const concernsMe = ({ actor, target, changes, costs }: Card): boolean =>
  !game.user.isGM && [actor, target, ...refsOf([...costs, ...changes])].some((ref) => actorAt(ref)?.isOwner);

function stateOf(message: ChatMessage, card: Card): string {
  if (queuedOn(message).length) return t("Away.News.queued");
  if (phaseOf(card) === "undone") return t("Card.undone");
  return isOpen(card) && card.changes.length ? t("Away.News.open") : "";
}

/** The ids of the cards that wait for this user, with those whose queued press was refused. */
function waitingIds(): string[] {
  const refused = refusedPresses().filter(({ user }) => game.user.isGM || user === game.user);
  const ids = [...refused.map(({ step }) => step.message), ...waitingCards().map(({ id }) => id)];
  return [...new Set(ids)];
}

/** `shown` is the id of the card that the user has unfolded. */
export function newsView(shown: string) {
  const waiting = waitingIds();
  const queued = queue().filter(({ user }) => user === game.user).length;
  let last = "";
  const rows = newsCards().map(({ message, card }) => {
    const [, round = ""] = card.turn.split("/");
    const heading = round && round !== last && t("Turn.round", { n: Number(round) });
    last = round;
    return {
      id: message.id,
      heading,
      icon: iconPath(card.heading.icon),
      text: translate(card.heading.title),
      state: stateOf(message, card),
      isMine: concernsMe(card),
      isUndone: phaseOf(card) === "undone",
      isShown: message.id === shown,
      expanded: String(message.id === shown),
    };
  });
  const notes = [
    waiting.length > MOST_DRAWN && t("Away.News.more", { n: waiting.length - MOST_DRAWN }),
    queued > 0 && t("Away.News.yoursQueued", { n: queued }),
  ].filter(Boolean);
  return { rows, notes, turns: [], cards: waiting.slice(0, MOST_DRAWN) };
}
