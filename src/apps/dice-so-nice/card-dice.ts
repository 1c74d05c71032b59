import { facesOf } from "../../dice/rolls";
import { cardOf } from "../../play/cards/messages";
import { allApps } from "../rulesets";

export interface CardDice {
  /** `isRerolled` is true once some of the roll's dice have been rerolled. */
  rolls: { faces: number[]; isRerolled: boolean }[];
  /** The faces that the last whole reroll discarded, as the card's first line gives them. */
  discarded: string;
}

/** The ruleset's partial reroll that has been made on this roll, if any. */
export const partialRerollOf = (roll: foundry.dice.Roll) =>
  allApps()
    .map(({ cards }) => cards.partialReroll)
    .find((reroll) => reroll?.isMade(roll));

export function diceOf(message: ChatMessage): CardDice {
  const text = cardOf(message)?.lines[0]?.text;
  const old = typeof text === "object" && "key" in text && text.key === "Line.rerolled" && text.args?.old;
  return {
    rolls: message.rolls.map((roll) => ({ faces: facesOf(roll), isRerolled: !!partialRerollOf(roll) })),
    discarded: typeof old === "string" ? old : "",
  };
}
