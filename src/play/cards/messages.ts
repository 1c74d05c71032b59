import { CardData } from "../../data/message/card";
import { endsBattleOf } from "../../engine/cards/battle-over";
import type { Card } from "../../engine/cards/card";

/** A copy of the message's card, which may be changed freely. */
export const cardOf = (message: ChatMessage | null | undefined): Card | null =>
  message?.system instanceof CardData ? message.system.toCard() : null;

/** The message's card itself. It makes no copy, so it is quick on a long log. */
export const storedCardOf = (message: ChatMessage | null | undefined): Readonly<Card> | null =>
  message?.system instanceof CardData ? message.system : null;

/** Whether this user may read the message. Foundry hides a blind one from its author only if it has dice. */
export const isReadable = (message: ChatMessage): boolean =>
  message.isContentVisible && (game.user.isGM || !message.blind);

export const cardsWhere = (matches: (card: Readonly<Card>) => unknown): ChatMessage[] =>
  game.messages.filter(({ system }) => system instanceof CardData && !!matches(system));

/** For a card that was rolled outside a combat, where only a GM's End battle card shows that the battle is over. */
export function hasBattleEndedSince(id: string): boolean {
  const message = game.messages.get(id);
  const card = storedCardOf(message);
  if (!message || !card) return false;
  const log: ChatMessage[] = game.messages.contents;
  return log.slice(log.indexOf(message)).some((each) => {
    const later = storedCardOf(each);
    return !!later && endsBattleOf(card, later) && each.author?.isGM;
  });
}
