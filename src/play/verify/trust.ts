import { beforeMigration } from "../../data/upgrade/read";
import { type Card, type CardState, withAllFields } from "../../engine/cards/card";
import { cardOf } from "../cards/messages";
import { checksumOf, lacksChecksum } from "./checksums";
import { digestOf, throwsOf } from "./digest";

/**
 * `verified` is a GM's card, or one that matches its checksum or its replay. `altered` contradicts them. `unverified` has
 * neither to go by.
 */
export type Trust = "verified" | "unverified" | "altered";

export function cardStateOf(message: ChatMessage): CardState | null {
  const card = cardOf(message);
  return card && { card, throws: throwsOf(message.rolls) };
}

/** Only a GM's client checks, and only what a player could have written. */
export const needsChecksum = ({ author }: ChatMessage): boolean => game.user.isGM && !author?.isGM;

function matchesChecksum(id: string, state: CardState): boolean {
  const digest = digestOf(state);
  const stored = checksumOf(id)?.digest;
  const migration = beforeMigration(id);
  const digestAs = (card: object): string => digestOf({ ...state, card: withAllFields(card as Card) });
  return digest === stored || (!!migration && digestAs(migration.from) === stored && digestAs(migration.to) === digest);
}

/** Judges the card by its checksum alone, without running its replay. */
export function trustIn(message: ChatMessage, state = cardStateOf(message)): Trust {
  if (!state || !needsChecksum(message) || matchesChecksum(message.id ?? "", state)) return "verified";
  return lacksChecksum(message) ? "unverified" : "altered";
}
