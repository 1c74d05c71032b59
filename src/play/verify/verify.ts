import type { Card } from "../../data/message/card";
import { beforeMigration } from "../../data/upgrade/read";
import type { Text } from "../../rules/core/text";
import { type CardState, digestOf, throwsOf } from "./digest";
import { blankCard, cardOf } from "../cards/messages";
import { lacksChecksum, checksumOf } from "./checksums";

/**
 * `sound` is a GM's card, or one that matches its seal or its proof. `altered` contradicts them. `unverified` has
 * neither to go by.
 */
export type Standing = "sound" | "unverified" | "altered";

export function stateOf(message: ChatMessage): CardState | null {
  const card = cardOf(message);
  return card && { card, throws: throwsOf(message.rolls) };
}

/** Only a GM's client checks, and only what a player could have written. */
export const needsChecksum = ({ author }: ChatMessage): boolean => game.user.isGM && !author?.isGM;

function matchesChecksum(id: string, state: CardState): boolean {
  const digest = digestOf(state);
  const sealed = checksumOf(id)?.digest;
  const migration = beforeMigration(id);
  const digestAs = (card: object): string => digestOf({ ...state, card: { ...blankCard("", {}), ...(card as Card) } });
  return digest === sealed || (!!migration && digestAs(migration.from) === sealed && digestAs(migration.to) === digest);
}

/** By its seal alone, for a card whose proof has been seen to already. */
export function standingOf(message: ChatMessage, state = stateOf(message)): Standing {
  if (!state || !needsChecksum(message) || matchesChecksum(message.id ?? "", state)) return "sound";
  return lacksChecksum(message) ? "unverified" : "altered";
}

/** `doubt` says why it is not sound. */
export async function verify(message: ChatMessage, state: CardState): Promise<{ standing: Standing; doubt: Text }> {
  const standing = standingOf(message, state);
  if (standing === "sound") return { standing, doubt: "" };
  const { doubtAbout } = await import("./audit");
  const doubt = await doubtAbout(state, message.author, checksumOf(message.id ?? "")?.digest ?? "");
  return { standing: doubt ? standing : "sound", doubt };
}
