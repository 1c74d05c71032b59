import type { Unblocks, AppliedCards, Reversal } from "../../rules/core/reversals";
import { Refused } from "../../rules/core/ruleset";
import { say } from "../../rules/core/text";
import type { Card, DependentCard } from "./card";

/** The other cards, as far as they bear on undoing one. */
export interface OtherCards extends AppliedCards<DependentCard> {
  /** The reversals that they have handed on to this card. */
  inherited(): Reversal[];
}

/** The posted cards, by the ids of their messages. */
export interface CardLog {
  /** Oldest first. */
  ids(): string[];
  get(id: string): Readonly<Card> | null;
  /** Asked only of a card that bears on the Undo. It may throw `Refused`. */
  isTrusted(id: string): boolean;
  isPrivate(id: string): boolean;
}

/** A player may have stored anything in their own card, and that must not stop the Undo of another. */
function unlessMalformed<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof TypeError) return null;
    throw error;
  }
}

/** The cards of the log other than the one with the id `self`. */
export function cardsBesides(log: CardLog, self: string): OtherCards {
  const isCurrent = ({ message, takenBack }: DependentCard): boolean => log.get(message)?.takenBack === takenBack;

  function handedOnBy(id: string): Reversal[] {
    const due = log.get(id)?.handedOn.filter(({ heir }) => heir.message === self && isCurrent(heir)) ?? [];
    return due.length && log.isTrusted(id) ? due.map(({ reversal }) => reversal) : [];
  }

  function dependentAt(id: string, unblocks: Unblocks): DependentCard | null {
    const card = log.get(id);
    const own = id === self ? undefined : card?.reversals.find(unblocks);
    const handed = card?.handedOn.find(
      ({ heir, reversal }) => unblocks(reversal) && heir.message !== self && isCurrent(heir),
    );
    if (!card || !(own ?? handed) || !log.isTrusted(id)) return null;
    return handed?.heir ?? { message: id, takenBack: card.takenBack };
  }

  function dependentOf(unblocks: Unblocks): DependentCard | null {
    for (const id of log.ids().toReversed()) {
      const dependent = unlessMalformed(() => dependentAt(id, unblocks));
      if (dependent) return dependent;
    }
    return null;
  }

  return {
    dependentOf,
    inherited: () => log.ids().flatMap((id) => unlessMalformed(() => handedOnBy(id)) ?? []),
    requireNone(unblocks) {
      const id = dependentOf(unblocks)?.message ?? "";
      const later = log.get(id);
      if (later)
        throw new Refused(say("Fault.undoLaterFirst", { card: log.isPrivate(id) ? "…" : later.heading.title }));
    },
  };
}
