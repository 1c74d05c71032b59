import type { CardState } from "../../engine/cards/card";
import type { Text } from "../../rules/core/text";
import { checksumOf } from "./checksums";
import { type Standing, standingOf } from "./standing";

/** Judges the card by its checksum, and then by its replay. `doubt` says why it is not sound. */
export async function verify(message: ChatMessage, state: CardState): Promise<{ standing: Standing; doubt: Text }> {
  const standing = standingOf(message, state);
  if (standing === "sound") return { standing, doubt: "" };
  const { doubtAbout } = await import("./audit");
  const doubt = await doubtAbout(state, message.author, checksumOf(message.id ?? "")?.digest ?? "");
  return { standing: doubt ? standing : "sound", doubt };
}
