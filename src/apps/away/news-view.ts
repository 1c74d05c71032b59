import type { Card } from "../../engine/cards/card";
import { isOpen, phaseOf } from "../../engine/cards/phase";
import { t, translate } from "../../foundry/i18n";
import { hidesNumbers } from "../../foundry/settings";
import { iconPath } from "../../foundry/system";
import { aboutToFall } from "../../play/away/outlook";
import { isSeenToWait, queue, queuedOn, refusedPresses } from "../../play/away/queue";
import { secretsOn } from "../../play/cards/censor";
import { cardOf, isReadable } from "../../play/cards/messages";
import { whenOf } from "../../play/chronicle/record";
import { actorAt } from "../../play/snapshot/actors";
import { deedsOn } from "../../play/transcript/deeds";
import { inOrderOfPlay } from "../../play/transcript/log";
import { type PublicCard, toldWithout } from "../../play/transcript/public-cards";
import { paragraphsOf } from "../../play/transcript/story";
import { awaitedIn } from "../../play/turns/turn-statuses";
import { refsOf } from "../../rules/core/changes";
import { waitingCards } from "../tracker/waiting";
import { unseenCards } from "./seen";

const MOST_DRAWN = 6;

/** The unseen cards that this user may read, each as they may read it. */
export const newsCards = (): { message: ChatMessage; told: PublicCard }[] =>
  inOrderOfPlay(unseenCards()).flatMap((message) => {
    const card = isReadable(message) && cardOf(message);
    const told = card && toldWithout(card, secretsOn(card), hidesNumbers());
    return told ? { message, told } : [];
  });

function inWords(told: PublicCard): string {
  const deeds = deedsOn(told).map((deed) => ({ ...deed, awaits: undefined }));
  return paragraphsOf(deeds).join("\n") || translate(told.card.heading.title);
}

/** Whose turn it is, in each combat that waits for this user. A GM is told of the players too. */
export async function turnsDue(): Promise<string[]> {
  const lines: string[] = [];
  for (const combat of game.combats) {
    const awaited = await awaitedIn(combat);
    const own = awaited.filter(({ actor }) => (game.user.isGM ? !actor?.hasPlayerOwner : actor?.isOwner));
    const others = game.user.isGM ? awaited.filter((each) => !own.includes(each)) : [];
    for (const [key, combatants] of Object.entries({ yourTurn: own, toPost: others })) {
      const names = [...new Set(combatants.map(({ name }) => name ?? ""))];
      if (names.length) lines.push(t(`Away.News.${key}`, { n: combat.round, names }));
    }
  }
  return lines;
}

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
export async function newsView(shown: string) {
  const [turns, names] = [await turnsDue(), await aboutToFall()];
  const waiting = waitingIds();
  const queued = queue().filter((press) => press.user === game.user && isSeenToWait(press)).length;
  let last = 0;
  const rows = newsCards().map(({ message, told }) => {
    const { card } = told;
    const { round } = whenOf(card);
    const heading = round > 0 && round !== last && t("Turn.round", { n: round });
    last = round;
    return {
      id: message.id,
      heading,
      icon: iconPath(card.heading.icon),
      text: inWords(told),
      state: stateOf(message, card),
      isMine: concernsMe(card),
      isUndone: phaseOf(card) === "undone",
      isShown: message.id === shown,
      expanded: String(message.id === shown),
    };
  });
  const notes = [
    waiting.length > MOST_DRAWN && t("Away.News.more", { n: waiting.length - MOST_DRAWN }),
    names.length > 0 && t("Away.News.wouldFall", { names }),
    queued > 0 && t("Away.News.yoursQueued", { n: queued }),
  ].filter(Boolean);
  return { rows, notes, turns, cards: waiting.slice(0, MOST_DRAWN) };
}
