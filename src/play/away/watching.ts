// Tells when the GM's client has something to do for those who are not there.
import { isNewerWorld } from "../../data/upgrade/format";
import { flagsOf } from "../../foundry/system";
import { isActiveGM } from "../../foundry/tabs";
import { storedCardOf } from "../cards/messages";
import { queue, queuedOn } from "./queue";
import { cardsWithStandingAnswers, standingPromptsOn } from "./standing";

export async function serveIfDue(): Promise<void> {
  if (game.user.isGM && queue().length + cardsWithStandingAnswers().length)
    await (await import("./serving")).serveTheAbsent();
}

/** A press may reach the queue just after a GM has come, or be held by a prompt. A turn's card is posted with no step. */
export function watchTheAbsent(serve: () => void): void {
  const serveIf = (isDue: () => unknown): void => {
    if (isActiveGM() && !isNewerWorld() && isDue()) serve();
  };
  Hooks.on("updateUser", (_user, changed) => serveIf(() => flagsOf(changed).queue));
  Hooks.on("updateChatMessage", (message) => serveIf(() => queuedOn(message).length));
  Hooks.on("createChatMessage", (message) => {
    const card = storedCardOf(message);
    serveIf(() => card && standingPromptsOn(card).length);
  });
}
