import type { CardState } from "../../engine/cards/card";
import type { Text } from "../../rules/core/text";
import { checksumOf } from "./checksums";
import { type Trust, trustIn } from "./trust";

/** Judges the card by its checksum, and then by its replay. `doubt` says why it is not verified. */
export async function verify(message: ChatMessage, state: CardState): Promise<{ trust: Trust; doubt: Text }> {
  const trust = trustIn(message, state);
  if (trust === "verified") return { trust, doubt: "" };
  const { whyUntrusted } = await import("./audit");
  const doubt = await whyUntrusted(state, message.author, checksumOf(message.id ?? "")?.digest ?? "");
  return { trust: doubt ? trust : "verified", doubt };
}
