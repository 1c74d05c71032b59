import type { Card } from "../../engine/cards/card";
import { phaseOf } from "../../engine/cards/phase";
import { warn } from "../../foundry/i18n";
import { perform } from "../../play/actions/perform";
import { storedCardOf } from "../../play/cards/messages";
import { requestStep } from "../../play/cards/relay";
import { SPLIT_LOOT, TAKE_LOOT } from "../../rules/core/loot";
import type { Order } from "../../rules/core/orders";
import { reportingInput } from "../text/format";
import { type Loot, pursesOf, type Row } from "./state";

export async function undoTake(message: ChatMessage | null | undefined): Promise<void> {
  const card = storedCardOf(message);
  if (card && message?.id) await requestStep({ do: "undo", message: message.id, revision: card.revision });
}

/** The option `loot` names the loot card, on whose rows the take is then shown. */
async function act(loot: ChatMessage, { scene }: Card, rows: Row[], { by, action, options }: Order): Promise<void> {
  // Any token of the battle's scene makes the action happen there, whichever scene is in view.
  const tokens = game.scenes.get(scene)?.tokens.contents ?? [];
  const token = tokens.find(({ actor }) => actor?.uuid === by) ?? tokens[0];
  const all = { ...options, with: rows.map(({ id }) => id), loot: loot.id };
  const message = await reportingInput(perform({ by, action, options: all, token, mode: "public" }));
  const card = storedCardOf(message);
  if (!card) return;
  // Someone else was quicker, and the user has been told so.
  if (phaseOf(card) === "pending" && game.users.activeGM) await undoTake(message);
  else for (const { text, tone } of card.lines) if (tone === "bad") warn(text);
}

export const take = (loot: ChatMessage, card: Card, rows: Row[], by: string): Promise<void> =>
  act(loot, card, rows, { by, action: TAKE_LOOT, options: {} });

export async function split(message: ChatMessage, card: Card, loot: Loot): Promise<void> {
  const by = loot.sharers.find((actor) => loot.takers.includes(actor))?.uuid;
  const options = { others: loot.sharers.map(({ uuid }) => uuid) };
  if (by) await act(message, card, pursesOf(loot), { by, action: SPLIT_LOOT, options });
}
