import { CardData } from "../../data/message/card";
import { isNewerWorld } from "../../data/upgrade/format";
import { flagsOf, isRecord, writeOwnFlags } from "../../foundry/system";
import { isActiveGM } from "../../foundry/tabs";

// Before a step makes its first write, all its writes are stored in the flag `journal` of the user whose client makes
// them. Whoever is the writer next can then finish a step that was interrupted. See docs/dev/trust.md.

export interface WriteLog {
  id: string;
  /** The id of the request that it answers, if any. */
  request: string;
  /** The message that is written last, and its card's serial before that. Empty when there is no card. */
  message: string;
  serial: number;
  /** The tab that began it. */
  tab?: string;
  /** The actors that it writes to. */
  refs: string[];
  /** JSON, which an update replaces where it would merge an object. */
  body: string;
}

/** Another client has become the writer. Nothing was changed, and the step is for that client to make. */
export class Superseded extends Error {}

/** The active GM's client writes every step. With no GM online, each player's client writes that player's. */
export const isWriter = (): boolean => isActiveGM() || !game.users.activeGM;

export function writeLogOf(user: User): WriteLog | null {
  const { journal: log } = flagsOf(user);
  const isSound = isRecord(log) && typeof log.id === "string" && Array.isArray(log.refs);
  return isSound ? (log as unknown as WriteLog) : null;
}

const everyWriteLog = (): { owner: User; log: WriteLog }[] =>
  game.users.contents.flatMap((owner) => {
    const log = writeLogOf(owner);
    return log ? { owner, log } : [];
  });

/** The ids of the write logs that this client knows to be finished. */
const over = new Set<string>();

export const noteOver = ({ id }: WriteLog): void => void over.add(id);

const closedBy = (user: User): unknown[] => [flagsOf(user).closed].flat();

const shows = (message: ChatMessage | undefined, { message: id, serial }: WriteLog): boolean =>
  message?.id === id && message.system instanceof CardData && message.system.serial !== serial;

const isMade = (log: WriteLog): boolean => shows(game.messages.get(log.message), log);

export const isOpen = (log: WriteLog): boolean =>
  !isMade(log) && !over.has(log.id) && !game.users.some((user) => closedBy(user).includes(log.id));

export const openWriteLogs = (): { owner: User; log: WriteLog }[] => everyWriteLog().filter(({ log }) => isOpen(log));

/** Whether that request was the last that some client carried out, though its answer may have been lost. */
export const wasCarriedOut = (request: string): boolean =>
  everyWriteLog().some(({ log }) => log.request === request && isMade(log));

/** Records as finished a write log that no card shows to be. The id goes in this user's own flags. */
export async function close({ id }: WriteLog, more: object = {}): Promise<void> {
  const mine = closedBy(game.user);
  const closed = everyWriteLog()
    .map(({ log }) => log.id)
    .filter((each) => each === id || mine.includes(each) || over.has(each));
  await writeOwnFlags({ closed, ...more });
  over.add(id);
}

/** A closed id is lost with its user, so the log's owner and the active GM each keep a copy. */
export function copyClosedIds(): void {
  const ended = everyWriteLog().filter(
    ({ owner, log }) => (owner.id === game.user.id || isActiveGM()) && !isMade(log) && !isOpen(log),
  );
  const unmarked = ended.filter(({ owner, log }) =>
    [owner, game.user].every((user) => !closedBy(user).includes(log.id)),
  );
  for (const { log } of unmarked) noteOver(log);
  if (unmarked[0] && !isNewerWorld()) void close(unmarked[0].log);
}

/** A deleted card no longer shows that its last step was finished, so whoever deletes it closes the write log. */
export function watchWriteLogs(): void {
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    for (const { log } of everyWriteLog().filter((each) => shows(message, each.log))) {
      noteOver(log);
      if (userId !== game.user.id) copyClosedIds();
      else if (!isNewerWorld()) void close(log);
    }
  });
  Hooks.on("deleteUser", (user) => {
    for (const { log } of everyWriteLog()) if (closedBy(user).includes(log.id)) noteOver(log);
    copyClosedIds();
  });
}
