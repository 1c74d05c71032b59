import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Card } from "../../data/message/card";
import { facesOf, PoolRoll } from "../../dice/rolls";
import { flagsOf, isRecord } from "../../foundry/system";
import { canonical } from "../canonical";
import type { Throw } from "../draft";

// A player can rewrite his own messages, but not a GM's user. So a GM's client keeps there the digest of each player's
// card as it last checked or wrote it: the card's seal.

/** A card with the dice of its message. */
export interface CardState {
  card: Card;
  throws: Throw[];
}

/** What a seal covers, in the order in which a difference is reported. Adding to it breaks every stored seal. */
export const SEALED = [
  ...["changes", "costs", "prompts", "reversals", "status", "unpaid", "revision", "serial", "immediate", "ruleset"],
  ...["action", "options", "actor", "target", "scene", "token", "draggedFrom", "turn", "tape", "tests", "lines"],
  ...["aftermath", "handedOn", "takenBack"],
] as (keyof Card)[];

export const throwsOf = (rolls: foundry.dice.Roll[]): Throw[] =>
  rolls.map((roll) => ({ faces: facesOf(roll), prayed: roll instanceof PoolRoll && roll.prayed }));

export const sealedPart = ({ card, throws }: CardState): unknown => [SEALED.map((field) => card[field]), throws];

/** From a library, because a browser offers `crypto.subtle` only over HTTPS, and many Foundry servers are plain HTTP. */
export const digestOf = (state: CardState): string =>
  bytesToHex(sha256(utf8ToBytes(canonical(sealedPart(state))))).slice(0, 32);

/** Seals are shelved by the first letter of the message's id, so that a step rewrites only a few of them. */
function shelfOf(user: User, message: string): string[] {
  const { seals } = flagsOf(user);
  const shelf = isRecord(seals) ? seals[message.charAt(0)] : "";
  return typeof shelf === "string" && shelf ? shelf.split(" ") : [];
}

/** Each GM keeps his own seals, and the one of the highest rank is the latest. */
function latestSeal(message: string): { rank: number; digest: string } {
  const seals = game.users
    .filter(({ isGM }) => isGM)
    .flatMap((gm) => shelfOf(gm, message).find((seal) => seal.startsWith(`${message}:`)) ?? [])
    .map((seal) => seal.split(":"))
    .map(([, rank, digest = ""]) => ({ rank: Number(rank), digest }));
  return seals.sort((a, b) => b.rank - a.rank)[0] ?? { rank: 0, digest: "" };
}

/** Empty if no GM's client has seen the card. */
export const sealOf = (message: string): string => latestSeal(message).digest;

/** The update to this user's flags that puts his seal on that message back as it is now, rank and all. */
export const presentSealFlags = (message: string): object => ({
  seals: { [message.charAt(0)]: shelfOf(game.user, message).join(" ") },
});

/** The update to this user's flags that seals those messages. It drops the seals of deleted ones on the way. */
export function sealFlags(digests: [message: string, digest: string][]): object {
  const shelves = new Map<string, string[]>();
  for (const [message, digest] of digests) {
    const isKept = (seal: string): boolean => {
      const id = seal.slice(0, seal.indexOf(":"));
      return id !== message && game.messages.has(id);
    };
    const others = (shelves.get(message.charAt(0)) ?? shelfOf(game.user, message)).filter(isKept);
    shelves.set(message.charAt(0), [...others, [message, latestSeal(message).rank + 1, digest].join(":")]);
  }
  return { seals: Object.fromEntries([...shelves].map(([letter, shelf]) => [letter, shelf.join(" ")])) };
}
