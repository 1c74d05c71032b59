import { announce, game } from "../globals.js";
import { strict, unlisted } from "../strict.js";

/** `{ id, newMessage }` for each call of `ui.chat.notify`. Foundry's own alert for a new message is not among them. */
export const chatNotifications = [];

export const chatLog = strict("ui.chat", {
  notify(message, { newMessage = false, ...others } = {}) {
    for (const key in others) throw unlisted(`The option ${key} of ui.chat.notify`);
    // There is no evidence that Foundry checks this, so the call could show a whisper to the wrong user.
    if (!message.visible) throw new Error(`ui.chat.notify was given a message that ${game.user.name} may not see`);
    chatNotifications.push({ id: message.id, newMessage });
    announce("chatNotification", message);
  },
});

/** The text that Export Chat Log saves: every message, whoever may see it. */
export const exportChat = () =>
  game.messages.map((message) => message.export()).join("\n---------------------------\n");
