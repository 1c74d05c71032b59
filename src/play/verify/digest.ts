import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { DATA_FORMAT } from "../../data/upgrade/format";
import { facesOf, isPrayed } from "../../dice/rolls";
import { canonical } from "../../engine/canonical";
import type { Card, CardState, Throw } from "../../engine/cards/card";

/** Changing this list breaks every stored checksum. A new field goes in the next list. */
const FIRST_FIELDS = [
  "changes",
  "costs",
  "prompts",
  "reversals",
  "status",
  "unpaid",
  "revision",
  "serial",
  "immediate",
  "ruleset",
  "action",
  "options",
  "actor",
  "target",
  "scene",
  "token",
  "draggedFrom",
  "turn",
  "tape",
  "tests",
  "lines",
  "aftermath",
  "handedOn",
  "takenBack",
] as (keyof Card)[];

/** Lists that count only when they hold something, so that a card from before them keeps its digest. */
const LATER_FIELDS = ["reckonings", "span"] as const;

/** The fields that a checksum covers, in the order in which a difference is reported. */
export const CHECKED_FIELDS = [...FIRST_FIELDS, ...LATER_FIELDS];

export const throwsOf = (rolls: foundry.dice.Roll[]): Throw[] =>
  rolls.map((roll) => ({ faces: facesOf(roll), prayed: isPrayed(roll) }));

export const checkedPart = ({ card, throws }: CardState): unknown => [
  FIRST_FIELDS.map((field) => card[field]),
  throws,
  ...LATER_FIELDS.filter((field) => card[field].length).map((field) => [field, card[field]]),
];

/** From a library, because a browser offers `crypto.subtle` only over HTTPS, and many Foundry servers are plain HTTP. */
export const digestOf = (state: CardState): string =>
  bytesToHex(sha256(utf8ToBytes(canonical(checkedPart(state))))).slice(0, 32);

/** The card's checksum, in the form that `checksumFlags` takes. */
export const checksumFor = (state: CardState): string => [digestOf(state), state.card.serial, DATA_FORMAT].join(":");
