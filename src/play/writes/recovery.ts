import { warn } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { isTabOpen, tabId, waitUntil } from "../../foundry/tabs";
import { say } from "../../rules/core/text";
import { actorAt } from "../snapshot/actors";
import { ledger } from "./ledger";
import { abandon, type Body, causeOf, WriteFailed } from "./transaction";
import { close, isOpen, isWriter, noteOver, openWriteLogs, type WriteLog, writeLogOf } from "./write-log";
import { documentAt, make, type Write } from "./writes";

/** How long a client that is still online gets to finish its own step. */
const PATIENCE_MS = 5000;
/** Short, since the tab is mostly this one before a reload, and to finish a step beside it does no harm. */
const TAB_PATIENCE_MS = 400;

const PLAYED_DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Combatant"];
const PLAYED_FIELDS = new RegExp(
  `^(system\\.\\w+|flags\\.${SYSTEM_ID}\\.\\w+|name|img|statuses|disabled|x|y|initiative)$`,
);

/** A player can put anything in their own write log, so a GM's client makes only the writes that player may make. */
function mayMake(player: User, write: Write): boolean {
  const isOwned = (uuid: string, types: string[]): boolean => {
    const document = documentAt(uuid);
    return !document || (types.includes(document.documentName) && document.testUserPermission(player, "OWNER"));
  };
  const isOwnCard = (id: string): boolean => !game.messages.has(id) || game.messages.get(id)?.author?.id === player.id;
  switch (write.do) {
    case "update":
      return isOwned(write.uuid, PLAYED_DOCUMENTS) && write.fields.every(({ path }) => PLAYED_FIELDS.test(path));
    case "card":
      return (
        isOwnCard(write.message) &&
        Object.keys(write.changes).every((key) => ["system", "content", "rolls"].includes(key))
      );
    case "create":
    case "delete":
      return write.parent
        ? ["Item", "ActiveEffect"].includes(write.type) && isOwned(write.parent, ["Actor"])
        : write.type === "ChatMessage" && write.data.every(({ _id, author }) => author === player.id && isOwnCard(_id));
    case "ledger":
      return write.entries.every(({ id, by }) => (ledger().find((entry) => entry.id === id)?.by ?? by) === by);
    case "clock":
      return false;
    case "markers":
      return true;
  }
}

function bodyOf(owner: User, log: WriteLog): Body | null {
  try {
    const { writes, seal } = JSON.parse(log.body) as Body;
    if (owner.isGM) return { writes: [...writes], seal };
    return writes.every((write) => mayMake(owner, write)) ? { writes } : null;
  } catch {
    return null;
  }
}

async function finish(owner: User, log: WriteLog): Promise<void> {
  const body = bodyOf(owner, log);
  if (!body) {
    warn(say("Fault.badJournal", { user: owner.name }));
    return close(log);
  }
  const hasCard = game.messages.has(log.message);
  try {
    for (const write of body.writes) if (write.do !== "card" || hasCard) await make(write);
  } catch (error) {
    const names = log.refs.flatMap((ref) => actorAt(ref)?.name ?? []);
    const args = { user: owner.name, cause: causeOf(error), names };
    try {
      await abandon(log, body);
      warn(say("Fault.takenBack", args));
    } catch {
      // Leaving it open would stop every later step.
      await close(log);
      warn(say("Fault.givenUp", args));
    }
    return;
  }
  if (isOpen(log)) await close(log);
  else noteOver(log);
}

/**
 * Finishes every interrupted step, or rolls it back if it can't be finished. A player's client handles only its user's.
 */
export async function recover(takingOver: boolean): Promise<void> {
  for (const { owner, log } of openWriteLogs()) {
    const isMine = owner.id === game.user.id;
    const isInOtherTab = isMine && !!log.tab && log.tab !== tabId() && (await isTabOpen(log.tab, TAB_PATIENCE_MS));
    const isUnderWay = (): boolean => (isMine ? isInOtherTab : owner.active);
    if (!isMine && (!game.user.isGM || (isUnderWay() && !owner.isGM && !takingOver))) continue;
    const isLeft = (): boolean => isWriter() && writeLogOf(owner)?.id === log.id && isOpen(log);
    await waitUntil(() => !isUnderWay() || !isLeft(), PATIENCE_MS);
    if (!isLeft()) continue;
    await finish(owner, log).catch((error: unknown) => {
      throw new WriteFailed("cutShort", error);
    });
  }
}
