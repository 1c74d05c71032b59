import { appliesItself } from "../../engine/cards/phase";
import type { DiceScript } from "../../engine/environment";
import { warn } from "../../foundry/i18n";
import { loadedOnce } from "../../rules/core/memo";
import { Refused } from "../../rules/core/ruleset";
import { cardOf } from "../cards/messages";
import { requestStep } from "../cards/relay";
import { actorAt } from "../snapshot/actors";
import { refusesWrites } from "../upgrade/guard";
import { newQueue } from "../writes/queue";
import { announce, modulesAllow } from "./hooks";
import type { Intent } from "./intent";

const loadPost = loadedOnce(() => import("./post"));

/** Applies a card that needs no Apply, but whose changes its author was not allowed to write. */
export async function applyIfImmediate(message: ChatMessage, dice?: DiceScript): Promise<void> {
  const card = cardOf(message);
  if (!message.id || !card || !appliesItself(card)) return;
  await requestStep({ do: "apply", message: message.id, revision: card.revision }, dice);
}

/** So that the user's next action is planned after the last one's costs are paid. */
const oneActionAtATime = newQueue();

/** Rolls the action, posts its card and pays its costs. If it is refused, warns the user and returns null. */
export async function perform(intent: Intent): Promise<ChatMessage | null> {
  if (refusesWrites() || !modulesAllow(actorAt(intent.by), intent.action, intent.options)) return null;
  const message = await oneActionAtATime(async () => (await loadPost()).post(intent)).catch((error: unknown) => {
    if (!(error instanceof Refused)) throw error;
    warn(error.reason);
    return null;
  });
  if (!message) return null;
  announce("act", message);
  await applyIfImmediate(message, intent.dice);
  return message;
}
