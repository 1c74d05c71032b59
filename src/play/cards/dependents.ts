import { type Card, CardData, type DependentCard } from "../../data/message/card";
import { warn } from "../../foundry/i18n";
import type { Clears, Others, Reversal } from "../../rules/core/reversals";
import { Refused } from "../../rules/core/ruleset";
import { say } from "../../rules/core/text";
import { standingOf } from "../verify/verify";

export interface OtherCards extends Others<DependentCard> {
  /** What they have handed on to the card. */
  inherited(): Reversal[];
}

type Held = Pick<Card, "reversals" | "handedOn" | "takenBack" | "heading">;

/** Not a copy, since every card is looked at. */
const heldBy = (message: ChatMessage | undefined): Held | null =>
  message?.system instanceof CardData ? message.system : null;

const isWaiting = ({ message, takenBack }: DependentCard): boolean =>
  heldBy(game.messages.get(message))?.takenBack === takenBack;

/** For a card that bears on an Undo. One that can't be checked is taken as it stands only on a GM's word. */
function isTrusted(message: ChatMessage, asker: User): boolean {
  const standing = standingOf(message);
  if (standing === "unverified" && !asker.isGM) throw new Refused(say("Fault.waitsForGM"));
  const args = { card: heldBy(message)?.heading.title ?? "", user: message.author?.name ?? "" };
  if (standing === "altered") warn(say("Fault.leftOut", args));
  return standing !== "altered";
}

/** A player may have put anything in his card, and that must not stop the Undo of another. */
function unlessMalformed<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof TypeError) return null;
    throw error;
  }
}

function leftBy(message: ChatMessage, self: string, asker: User): Reversal[] {
  const due = heldBy(message)?.handedOn.filter(({ heir }) => heir.message === self && isWaiting(heir)) ?? [];
  return due.length && isTrusted(message, asker) ? due.map(({ reversal }) => reversal) : [];
}

function heirIn(message: ChatMessage, clears: Clears, self: string, asker: User): DependentCard | null {
  const held = heldBy(message);
  const own = message.id === self ? undefined : held?.reversals.find(clears);
  const handed = held?.handedOn.find(
    ({ heir, reversal }) => clears(reversal) && heir.message !== self && isWaiting(heir),
  );
  if (!held || !(own ?? handed) || !isTrusted(message, asker)) return null;
  return handed?.heir ?? { message: message.id ?? "", takenBack: held.takenBack };
}

export function cardsBesides(self: string, asker: User): OtherCards {
  const heirOf = (clears: Clears): DependentCard | null => {
    for (const message of game.messages.contents.toReversed()) {
      const heir = unlessMalformed(() => heirIn(message, clears, self, asker));
      if (heir) return heir;
    }
    return null;
  };
  return {
    heirOf,
    inherited: () =>
      game.messages.contents.flatMap((message) => unlessMalformed(() => leftBy(message, self, asker)) ?? []),
    requireNone(clears) {
      const later = game.messages.get(heirOf(clears)?.message ?? "");
      const card = later?.whisper.length ? "…" : (heldBy(later)?.heading.title ?? "");
      if (later) throw new Refused(say("Fault.undoLaterFirst", { card }));
    },
  };
}
