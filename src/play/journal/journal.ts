import { CardData } from "../../data/message/card";
import { isNewerWorld } from "../../data/upgrade/format";
import { flagsOf, isRecord, writeOwnFlags } from "../../foundry/system";
import { isActiveGM, leadSettled } from "../../foundry/tabs";
import { inTurn } from "../queue";

// Before a step makes its first write, all its writes are put in the flags of the user whose client makes them.
// Whoever is the writer next can then finish a step that was cut short. See docs/trust.md.

export interface Journal {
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

/** The active GM's client makes every step. With no GM online, each player's makes his own. */
export const isWriter = (): boolean => isActiveGM() || !game.users.activeGM;

export function journalOf(user: User): Journal | null {
  const { journal } = flagsOf(user);
  const isSound = isRecord(journal) && typeof journal.id === "string" && Array.isArray(journal.refs);
  return isSound ? (journal as unknown as Journal) : null;
}

const everyJournal = (): { owner: User; journal: Journal }[] =>
  game.users.contents.flatMap((owner) => {
    const journal = journalOf(owner);
    return journal ? { owner, journal } : [];
  });

/** The ids of the journals that this client knows to be over. */
const over = new Set<string>();

export const noteOver = ({ id }: Journal): void => void over.add(id);

const closedBy = (user: User): unknown[] => [flagsOf(user).closed].flat();

const shows = (message: ChatMessage | undefined, { message: id, serial }: Journal): boolean =>
  message?.id === id && message.system instanceof CardData && message.system.serial !== serial;

const isMade = (journal: Journal): boolean => shows(game.messages.get(journal.message), journal);

export const isOpen = (journal: Journal): boolean =>
  !isMade(journal) && !over.has(journal.id) && !game.users.some((user) => closedBy(user).includes(journal.id));

export const openJournals = (): { owner: User; journal: Journal }[] =>
  everyJournal().filter(({ journal }) => isOpen(journal));

/** Whether that request was the last that some client carried out, though its answer may have been lost. */
export const wasCarriedOut = (request: string): boolean =>
  everyJournal().some(({ journal }) => journal.request === request && isMade(journal));

/** For a journal that no card shows to be over. It goes in this user's own flags, which he can always write. */
export async function close({ id }: Journal, more: object = {}): Promise<void> {
  const mine = closedBy(game.user);
  const closed = everyJournal()
    .map(({ journal }) => journal.id)
    .filter((each) => each === id || mine.includes(each) || over.has(each));
  await writeOwnFlags({ closed, ...more });
  over.add(id);
}

/** A mark goes when its user is deleted, so a journal's owner and the active GM keep their own. */
export function copyClosedMarks(): void {
  const ended = everyJournal().filter(
    ({ owner, journal }) => (owner.id === game.user.id || isActiveGM()) && !isMade(journal) && !isOpen(journal),
  );
  const unmarked = ended.filter(({ owner, journal }) =>
    [owner, game.user].every((user) => !closedBy(user).includes(journal.id)),
  );
  for (const { journal } of unmarked) noteOver(journal);
  if (unmarked[0] && !isNewerWorld()) void close(unmarked[0].journal);
}

/** A deleted card no longer shows that its last step was made, so whoever deletes it says so. */
export function watchJournals(): void {
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    for (const { journal } of everyJournal().filter((each) => shows(message, each.journal))) {
      noteOver(journal);
      if (userId !== game.user.id) copyClosedMarks();
      else if (!isNewerWorld()) void close(journal);
    }
  });
  Hooks.on("deleteUser", (user) => {
    for (const { journal } of everyJournal()) if (closedBy(user).includes(journal.id)) noteOver(journal);
    copyClosedMarks();
  });
}

/**
 * Runs the task in this client's turn, once every step that was cut short has been seen to.
 * `takingOver` allows for players who are still in the middle of a step that they began with no GM online.
 */
export function asWriter<T>(task: () => Promise<T>, takingOver = false): Promise<T> {
  return inTurn(async () => {
    await leadSettled();
    if (isWriter() && openJournals().length) await (await import("./recovery")).recover(takingOver);
    if (!isWriter()) throw new Superseded();
    return task();
  });
}
