import { DATA_FORMAT } from "../../data/upgrade/format";
import { OWN_WRITE, SYSTEM_ID, writeOwnFlags } from "../../foundry/system";
import { checksumFlags, checksumOf, fileChecksums, lacksChecksum } from "./checksums";
import { checksumFor } from "./digest";
import { cardStateOf, needsChecksum } from "./standing";
import { verify } from "./verify";

/** Seals the cards as they stand, and drops their proofs, which are large. `more` is added to each one's update. */
async function seal(messages: ChatMessage[], more?: object): Promise<void> {
  const seals = messages.flatMap((message): [string, string][] => {
    const state = cardStateOf(message);
    return state ? [[message.id ?? "", checksumFor(state)]] : [];
  });
  if (seals.length) await writeOwnFlags(checksumFlags(seals));
  const updates = messages
    .filter((message) => game.messages.has(message.id ?? "") && (more ?? cardStateOf(message)?.card.proof))
    .map(({ id }) => ({ _id: id, system: { proof: "" }, ...more }));
  if (updates.length) await ChatMessage.updateDocuments(updates, { ...OWN_WRITE } as never);
}

/**
 * Seals what players did with no GM online, and what a migration has changed. It is checked now, not when it is first
 * pressed, because who owns what, the settings and the tables can't have changed until a GM came.
 */
export async function checkBacklog(): Promise<void> {
  const sound: ChatMessage[] = [];
  for (const message of game.messages.filter(needsChecksum)) {
    const isOld = (checksumOf(message.id)?.format ?? DATA_FORMAT) < DATA_FORMAT;
    const state = isOld || Reflect.get(message.system, "proof") ? cardStateOf(message) : null;
    if (state && !state.card.unpaid && (await verify(message, state)).standing === "sound") sound.push(message);
  }
  await seal(sound);
  await fileChecksums();
}

/** The flag changes nothing, but has every client draw the card again, without its warning. */
export const acceptAll = (): Promise<void> =>
  seal(game.messages.filter(lacksChecksum), { flags: { [SYSTEM_ID]: { accepted: Date.now() } } });

/** Keeps the seals of a user who has just stopped being a GM, and seals that user's own cards, which needed none. */
export async function succeed(former: User, cards: ChatMessage[]): Promise<void> {
  await fileChecksums([former]);
  await seal(cards);
  await fileChecksums();
}
