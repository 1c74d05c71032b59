import { type Ref, roundStampOf, stampOf, type Turn } from "../../rules/core/state";
import { type Phrase, say } from "../../rules/core/text";
import type { WorldWithRules } from "../environment";
import { type Card, openPrompts } from "./card";
import { isOpen } from "./phase";

/** Whether the card was rolled in the combat of that turn, and is still open. Only such a card can hold anyone up. */
export const isOpenIn = (card: Readonly<Card>, turn: Turn | null): boolean =>
  !!turn && card.turn.startsWith(`${turn.combat}/`) && isOpen(card);

function holdsUp({ world, rules }: WorldWithRules, card: Card, ref: Ref): boolean {
  const prompts = openPrompts(card).filter(({ idle }) => !idle);
  if (card.action === "end-turn") return card.turn === stampOf(world.turn) && prompts.some(({ who }) => who === ref);
  const isOfThisRound = card.turn.startsWith(`${roundStampOf(world.turn)}/`);
  return rules.mustWait(world, ref, { actor: card.actor, prompts, changes: card.changes, isOfThisRound });
}

/** Why the creature must wait for one of these open cards before it acts or ends its turn, or null. */
export function whyWait(view: WorldWithRules, open: Card[], ref: Ref): Phrase | null {
  const card = open.find((each) => holdsUp(view, each, ref));
  if (!card) return null;
  return card.action === "end-turn" ? say("Refusal.rollOwed") : say("Refusal.cardOpen", { card: card.heading.title });
}
