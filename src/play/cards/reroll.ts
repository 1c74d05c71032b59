import type { Card } from "../../data/message/card";
import type { Purpose, RollHistoryEntry } from "../../rules/core/dice";
import { stampOf, type World } from "../../rules/core/state";
import { say, type Text } from "../../rules/core/text";
import { luckOf } from "../../rules/junk/talents/luck";
import { takeSnapshot } from "../snapshot/snapshot";
import { whereOf } from "./messages";

const OWN_ROLLS: Purpose[] = ["check", "cast", "rider", "damage"];

type Payment = { luck: string } | { problem: Text };

/** The rolls on a card that are the actor's own, with their places on its tape. */
export const ownRollsOf = ({ tape }: Card): (RollHistoryEntry & { index: number })[] =>
  tape.map((entry, index) => ({ ...entry, index })).filter(({ purpose }) => OWN_ROLLS.includes(purpose));

/** The effect that pays for rerolling that roll, or the reason why he can't. */
export function luckIn(world: World, card: Card, index: number): Payment {
  const actor = world.entities.get(card.actor);
  const luck = actor && luckOf(actor);
  if (!luck || card.changes.some((change) => change.kind === "add-effect" && change.effect.id === luck))
    return { problem: say("Card.noLuck") };
  if (card.turn !== stampOf(world.turn) || card.status === "undone") return { problem: say("Card.tooLate") };
  return ownRollsOf(card).some((roll) => roll.index === index) ? { luck } : { problem: say("Card.noSuchRoll") };
}

export const luckFor = async (card: Card, index: number): Promise<Payment> =>
  luckIn((await takeSnapshot(whereOf(card))).world, card, index);
