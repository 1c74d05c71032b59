import { type Card, openPrompts } from "./card";

/** What can be done to a card. A command names no amounts: they are taken from the card. */
export type CardCommand =
  | { do: "pay" }
  /** With `after`, a card for passing time keeps what it did up to that time. */
  | { do: "undo"; after?: number }
  | { do: "apply"; force?: boolean }
  /** With `standing`, it was left in advance, and the card says so. */
  | { do: "answer"; prompts: string[]; picks: number[]; standing?: boolean }
  | { do: "reroll"; index: number };

export type Phase = "unpaid" | "asking" | "pending" | "applied" | "undone";

/** The commands that each phase accepts, and the phases that each may lead to. */
export const TRANSITIONS: Record<Phase, Partial<Record<CardCommand["do"], Phase[]>>> = {
  unpaid: { pay: ["asking", "pending", "applied"] },
  asking: {
    answer: ["asking", "pending", "applied"],
    apply: ["applied"],
    undo: ["undone"],
    reroll: ["asking", "pending", "applied"],
  },
  pending: { apply: ["applied"], undo: ["undone"], reroll: ["asking", "pending", "applied"] },
  applied: { undo: ["undone", "applied"], reroll: ["asking", "pending", "applied"] },
  // A reroll is accepted here only to be refused with its reason.
  undone: { apply: ["applied", "asking"], reroll: [] },
};

/** The one reading of a card's stored `unpaid`, `status` and prompts. */
export function phaseOf({ unpaid, status, prompts }: Pick<Card, "unpaid" | "status" | "prompts">): Phase {
  if (unpaid) return "unpaid";
  return status === "pending" && prompts.some(({ open }) => open) ? "asking" : status;
}

/** Whether the card is still to be applied or undone. */
export const isOpen = (card: Parameters<typeof phaseOf>[0]): boolean => !["applied", "undone"].includes(phaseOf(card));

/** Whether the card accepts the command now. If not, the request is late or a repeat. */
export function isDue(card: Card, command: CardCommand): boolean {
  if (!Object.hasOwn(TRANSITIONS[phaseOf(card)], command.do)) return false;
  return command.do !== "answer" || openPrompts(card).some(({ id }) => command.prompts.includes(id));
}

/** Whether the card needs no press of Apply, and has nothing else to wait for. */
export const appliesItself = (card: Card): boolean => card.immediate && phaseOf(card) === "pending";
