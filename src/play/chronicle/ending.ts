// Ties an End battle card to its battle, so that the card can offer a recap.
import { flagsOf, OWN_WRITE, SYSTEM_ID } from "../../foundry/system";
import { cardsWhere } from "../cards/messages";
import { storedBattles } from "./store";

/** The id of the battle whose end the message tells of, or empty. */
export function battleEndedBy(message: ChatMessage): string {
  const { battle } = flagsOf(message);
  return typeof battle === "string" ? battle : "";
}

/** Marks the card with the battle that has just ended on that scene. */
export async function markEnding(message: ChatMessage, scene: string): Promise<void> {
  const marked = cardsWhere(({ action }) => action === "end-battle").map(battleEndedBy);
  const battle = storedBattles().findLast((each) => each.isOver && each.scene === scene && !marked.includes(each.id));
  if (battle)
    await message.update({ flags: { [SYSTEM_ID]: { battle: battle.id } } } as never, { ...OWN_WRITE } as never);
}
