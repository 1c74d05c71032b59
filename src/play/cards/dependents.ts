import type { CardLog } from "../../engine/cards/dependents";
import { warn } from "../../foundry/i18n";
import { Refused } from "../../rules/core/ruleset";
import { say } from "../../rules/core/text";
import { trustIn } from "../verify/trust";
import { storedCardOf } from "./messages";

/** An unverified card is taken as it stands only when a GM asks. An altered one is left out, with a warning. */
function isTrusted(message: ChatMessage, asker: User): boolean {
  const trust = trustIn(message);
  if (trust === "unverified" && !asker.isGM) throw new Refused(say("Fault.waitsForGM"));
  const args = { card: storedCardOf(message)?.heading.title ?? "", user: message.author?.name ?? "" };
  if (trust === "altered") warn(say("Fault.leftOut", args));
  return trust !== "altered";
}

/** The chat log's cards, for a step that `asker` has requested. */
export const chatLogFor = (asker: User): CardLog => ({
  ids: () => game.messages.map(({ id }) => id),
  get: (id) => storedCardOf(game.messages.get(id)),
  isTrusted(id) {
    const message = game.messages.get(id);
    return !!message && isTrusted(message, asker);
  },
  isPrivate: (id) => !!game.messages.get(id)?.whisper.length,
});
