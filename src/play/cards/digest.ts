import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Card } from "../../data/message/card";
import { DATA_FORMAT } from "../../data/upgrade/format";
import { facesOf, PoolRoll } from "../../dice/rolls";
import { canonical } from "../canonical";
import type { Throw } from "../draft";

/** A card with the dice of its message. */
export interface CardState {
  card: Card;
  throws: Throw[];
}

/** Changing this list breaks every stored seal. A new field goes in the next one. */
const FIRST_SEALED = [
  ...["changes", "costs", "prompts", "reversals", "status", "unpaid", "revision", "serial", "immediate", "ruleset"],
  ...["action", "options", "actor", "target", "scene", "token", "draggedFrom", "turn", "tape", "tests", "lines"],
  ...["aftermath", "handedOn", "takenBack"],
] as (keyof Card)[];

/** Lists that count only when they hold something, so that a card from before them keeps its digest. */
const LATER_SEALED = ["reckonings", "span"] as const;

/** What a seal covers, in the order in which a difference is reported. */
export const SEALED = [...FIRST_SEALED, ...LATER_SEALED];

export const throwsOf = (rolls: foundry.dice.Roll[]): Throw[] =>
  rolls.map((roll) => ({ faces: facesOf(roll), prayed: roll instanceof PoolRoll && roll.prayed }));

export const sealedPart = ({ card, throws }: CardState): unknown => [
  FIRST_SEALED.map((field) => card[field]),
  throws,
  ...LATER_SEALED.filter((field) => card[field].length).map((field) => [field, card[field]]),
];

/** From a library, because a browser offers `crypto.subtle` only over HTTPS, and many Foundry servers are plain HTTP. */
export const digestOf = (state: CardState): string =>
  bytesToHex(sha256(utf8ToBytes(canonical(sealedPart(state))))).slice(0, 32);

/** The card's seal, as `sealFlags` takes it. */
export const sealFor = (state: CardState): string => [digestOf(state), state.card.serial, DATA_FORMAT].join(":");
