import { DATA_FORMAT } from "../../data/upgrade/format";
import { phaseOf } from "../../engine/cards/phase";
import { OWN_WRITE, SYSTEM_ID, writeOwnFlags } from "../../foundry/system";
import { isWriter, Superseded } from "../writes/write-log";
import { checksumFlags, checksumOf, fileChecksums, lacksChecksum } from "./checksums";
import { checksumFor } from "./digest";
import { cardStateOf, needsChecksum } from "./trust";
import { verify } from "./verify";

/**
 * Stores the cards' checksums as they stand, and drops their replays, which are large. `more` is added to each update.
 */
async function storeChecksums(messages: ChatMessage[], more?: object): Promise<void> {
  const checksums = messages.flatMap((message): [string, string][] => {
    const state = cardStateOf(message);
    return state ? [[message.id ?? "", checksumFor(state)]] : [];
  });
  if (checksums.length) await writeOwnFlags(checksumFlags(checksums));
  const updates = messages
    .filter((message) => game.messages.has(message.id ?? "") && (more ?? cardStateOf(message)?.card.proof))
    .map(({ id }) => ({ _id: id, system: { proof: "" }, ...more }));
  if (updates.length) await ChatMessage.updateDocuments(updates, { ...OWN_WRITE } as never);
}

/**
 * Verifies the cards that players made with no GM online, and those that a migration changed. It runs when a GM joins,
 * before ownership, settings or tables can change and spoil a replay.
 */
export async function checkBacklog(): Promise<void> {
  const verified: ChatMessage[] = [];
  for (const message of game.messages.filter(needsChecksum)) {
    const isOld = (checksumOf(message.id)?.format ?? DATA_FORMAT) < DATA_FORMAT;
    const state = isOld || Reflect.get(message.system, "proof") ? cardStateOf(message) : null;
    if (state && phaseOf(state.card) !== "unpaid" && (await verify(message, state)).trust === "verified")
      verified.push(message);
  }
  // A newer tab may have taken the lead meanwhile, and changed these cards.
  if (!isWriter()) throw new Superseded();
  await storeChecksums(verified);
  await fileChecksums();
}

/** The flag `accepted` is never read. Writing it makes every client draw the card again, without its warning. */
export const acceptAll = (): Promise<void> =>
  storeChecksums(game.messages.filter(lacksChecksum), { flags: { [SYSTEM_ID]: { accepted: Date.now() } } });

/**
 * Keeps the checksums of a user who is no longer a GM, and adds checksums for that user's own cards, which needed none.
 */
export async function adoptChecksums(former: User, cards: ChatMessage[]): Promise<void> {
  await fileChecksums([former]);
  await storeChecksums(cards);
  await fileChecksums();
}
