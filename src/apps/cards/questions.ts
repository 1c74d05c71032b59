import { CardData } from "../../data/message/card";
import { owns } from "../../play/cards/rights";
import { actorAt } from "../../play/snapshot/actors";

/** The typings lack this method. */
const chatLog = () => ui.chat as unknown as { notify(message: ChatMessage): void };

/** The GM hears only of what no player is there to answer. */
function isAskedOfMe(who: string): boolean {
  const actor = actorAt(who);
  const isAttended = game.users.some((user) => user.active && !user.isGM && !!actor?.testUserPermission(user, "OWNER"));
  return game.user.isGM ? !isAttended : owns(game.user, who);
}

/** Foundry notifies of a new message but never of an update, and in a fight the chat tab is closed. */
export function announceQuestions(): void {
  const met = new Set<string>();
  const newQuestionsOn = ({ id, system }: ChatMessage): string[] => {
    const open =
      system instanceof CardData && system.status === "pending"
        ? system.toCard().prompts.filter((each) => each.open)
        : [];
    const fresh = open.filter((prompt) => !met.has(`${id ?? ""}.${prompt.id}`));
    for (const prompt of fresh) met.add(`${id ?? ""}.${prompt.id}`);
    return fresh.map(({ who }) => who);
  };
  game.messages.forEach(newQuestionsOn);
  Hooks.on("createChatMessage", (message) => void newQuestionsOn(message));
  Hooks.on("updateChatMessage", (message) => {
    if (newQuestionsOn(message).some(isAskedOfMe) && message.isContentVisible) chatLog().notify(message);
  });
}
