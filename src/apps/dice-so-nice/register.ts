// Dice So Nice animates a new message's rolls, and those that an update appends. It misses a reroll, which replaces
// rolls in place, so each client that may see the card animates those dice itself.
import { cardOf } from "../../play/cards/messages";
import { type CardDice, diceOf } from "./card-dice";

/** The key of the card's old dice in the update's options. Only the sender of an update still has them. */
const BEFORE = "junkHorizonDiceBefore";

interface Dice3d {
  showForRoll(roll: foundry.dice.Roll, user: User | null, synchronize: boolean): Promise<unknown>;
}

export function registerDiceSoNice(): void {
  Hooks.on("preUpdateChatMessage", (message, changes, options) => {
    if ("rolls" in changes && cardOf(message)) Reflect.set(options, BEFORE, diceOf(message));
  });
  Hooks.on("updateChatMessage", (message, _changes, options) => {
    const before = Reflect.get(options, BEFORE) as CardDice | undefined;
    const dice3d = "dice3d" in game ? (game.dice3d as Dice3d | undefined) : undefined;
    if (!before || !dice3d || !message.isContentVisible) return;
    const [rolls, after] = [[...message.rolls], diceOf(message)];
    void import("./rethrown").then(({ rethrown }) =>
      Promise.all(rethrown(rolls, before, after).map((roll) => dice3d.showForRoll(roll, message.author, false))),
    );
  });
}
