import { type Card, CardData } from "../../data/message/card";
import type { Ref } from "../../rules/core/state";
import { type Phrase, say } from "../../rules/core/text";
import { actorAt } from "../snapshot/actors";
import { asSeen } from "./censor";

const isShip = (ref: Ref): boolean => actorAt(ref)?.type === "ship";

/** A stamp's first part names the combat, and its first two the round. */
const shares = (a: string, b: string, parts: number): boolean =>
  a.split("/", parts).join() === b.split("/", parts).join();

function holdsUp({ action, actor, prompts, changes, turn }: Card, ref: Ref, now: string): boolean {
  const open = prompts.filter((prompt) => prompt.open && !prompt.idle);
  if (action === "end-turn") return turn === now && open.some(({ who }) => who === ref);
  // A ship's phase is not over until its roll is final and applied.
  if (isShip(ref)) return shares(turn, now, 2) && isShip(actor) && open.length + changes.length > 0;
  return open.some(({ who, kind }) => who === ref && kind === "resist");
}

/** Why the creature must wait, in the turn with that stamp, for a card that is still open. */
export function cardAwaitedBy(ref: Ref, now: string): Phrase | null {
  for (const { system, whisper } of now ? game.messages.contents : []) {
    if (!(system instanceof CardData) || system.status !== "pending" || !shares(String(system.turn), now, 1)) continue;
    const card = asSeen(system.toCard());
    if (whisper.length && !game.user.isGM) continue;
    if (holdsUp(card, ref, now))
      return card.action === "end-turn"
        ? say("Refusal.rollOwed")
        : say("Refusal.cardOpen", { card: card.heading.title });
  }
  return null;
}
