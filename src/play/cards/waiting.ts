import type { Card } from "../../engine/cards/card";
import { isOpenIn } from "../../engine/cards/waiting";
import type { Turn } from "../../rules/core/state";
import { asSeen } from "./censor";
import { cardOf, cardsWhere } from "./messages";

/** The open cards of that turn's combat, as this user may see them. */
export const openCardsIn = (turn: Turn | null): Card[] =>
  (turn ? cardsWhere((card) => isOpenIn(card, turn)) : [])
    .filter(({ whisper }) => game.user.isGM || !whisper.length)
    .flatMap((message) => cardOf(message) ?? [])
    .map(asSeen);
