import { warn } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { isTabOpen, tabId, waitUntil } from "../../foundry/tabs";
import { say } from "../../rules/core/text";
import { ledger } from "../ledger";
import { actorAt } from "../stage";
import { close, isOpen, isWriter, type Journal, journalOf, noteOver, openJournals } from "./journal";
import { abandon, type Body, causeOf, WriteFailed } from "./transaction";
import { documentAt, make, type Write } from "./writes";

/** How long a client that is still online gets to finish its own step. */
const PATIENCE_MS = 5000;
/** Short, since the tab is mostly this one before a reload, and to finish a step beside it does no harm. */
const TAB_PATIENCE_MS = 400;

const PLAYED_DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Combatant"];
const PLAYED_FIELDS = new RegExp(
  `^(system\\.\\w+|flags\\.${SYSTEM_ID}\\.\\w+|name|img|statuses|disabled|x|y|initiative)$`,
);

/** A player writes his own journal, so a GM's client makes only what the server would have let him make. */
function isHisToMake(player: User, write: Write): boolean {
  const isHis = (uuid: string, types: string[]): boolean => {
    const document = documentAt(uuid);
    return !document || (types.includes(document.documentName) && document.testUserPermission(player, "OWNER"));
  };
  const isHisCard = (id: string): boolean => !game.messages.has(id) || game.messages.get(id)?.author?.id === player.id;
  switch (write.do) {
    case "update":
      return isHis(write.uuid, PLAYED_DOCUMENTS) && write.fields.every(({ path }) => PLAYED_FIELDS.test(path));
    case "card":
      return (
        isHisCard(write.message) &&
        Object.keys(write.changes).every((key) => ["system", "content", "rolls"].includes(key))
      );
    case "create":
    case "delete":
      return write.parent
        ? ["Item", "ActiveEffect"].includes(write.type) && isHis(write.parent, ["Actor"])
        : write.type === "ChatMessage" && write.data.every(({ _id, author }) => author === player.id && isHisCard(_id));
    case "ledger":
      return write.entries.every(({ id, by }) => (ledger().find((entry) => entry.id === id)?.by ?? by) === by);
    case "clock":
      return false;
    case "markers":
      return true;
  }
}

function bodyOf(owner: User, journal: Journal): Body | null {
  try {
    const { writes, seal } = JSON.parse(journal.body) as Body;
    if (owner.isGM) return { writes: [...writes], seal };
    return writes.every((write) => isHisToMake(owner, write)) ? { writes } : null;
  } catch {
    return null;
  }
}

async function finish(owner: User, journal: Journal): Promise<void> {
  const body = bodyOf(owner, journal);
  if (!body) {
    warn(say("Fault.badJournal", { user: owner.name }));
    return close(journal);
  }
  const hasCard = game.messages.has(journal.message);
  try {
    for (const write of body.writes) if (write.do !== "card" || hasCard) await make(write);
  } catch (error) {
    const names = journal.refs.flatMap((ref) => actorAt(ref)?.name ?? []);
    const args = { user: owner.name, cause: causeOf(error), names };
    try {
      await abandon(journal, body);
      warn(say("Fault.takenBack", args));
    } catch {
      // Leaving it open would stop every later step.
      await close(journal);
      warn(say("Fault.givenUp", args));
    }
    return;
  }
  if (isOpen(journal)) await close(journal);
  else noteOver(journal);
}

/** Finishes every step that was cut short, or takes it back if it can't be finished. A player sees to his own only. */
export async function recover(takingOver: boolean): Promise<void> {
  for (const { owner, journal } of openJournals()) {
    const isMine = owner.id === game.user.id;
    const isInOtherTab =
      isMine && !!journal.tab && journal.tab !== tabId() && (await isTabOpen(journal.tab, TAB_PATIENCE_MS));
    const isUnderWay = (): boolean => (isMine ? isInOtherTab : owner.active);
    if (!isMine && (!game.user.isGM || (isUnderWay() && !owner.isGM && !takingOver))) continue;
    const isLeft = (): boolean => isWriter() && journalOf(owner)?.id === journal.id && isOpen(journal);
    await waitUntil(() => !isUnderWay() || !isLeft(), PATIENCE_MS);
    if (!isLeft()) continue;
    await finish(owner, journal).catch((error: unknown) => {
      throw new WriteFailed("cutShort", error);
    });
  }
}
