import { writeOwnFlags } from "../../foundry/system";
import { tabId } from "../../foundry/tabs";
import { Refused } from "../../rules/core/ruleset";
import { say, type Text } from "../../rules/core/text";
import { checksumFlags, presentChecksumFlags } from "../verify/checksums";
import { close, isWriter, noteOver, openWriteLogs, Superseded, type WriteLog, writeLogOf } from "./write-log";
import { make, NotWritten, unmake, type Write } from "./writes";

export interface Body {
  writes: Write[];
  /** For a player's card on a GM's client: its checksums before and after the step. */
  seal?: { before: string; after: string } | undefined;
}

export interface Transaction extends Body {
  refs: string[];
  request?: string | undefined;
}

/** A step that failed. It has been rolled back, or will be before the next step. */
export class WriteFailed extends Refused {
  readonly why: Text;
  /** The UUIDs of the documents that a module kept as they were. */
  readonly vetoed: string[];

  constructor(
    readonly outcome: "notBegun" | "cutShort",
    error: unknown,
  ) {
    super(say(`Fault.${outcome}`, { cause: causeOf(error) }));
    this.why = causeOf(error);
    this.vetoed = error instanceof NotWritten ? error.vetoed : [];
  }
}

const NO_CARD_YET = -1;

export const causeOf = (error: unknown): Text =>
  error instanceof NotWritten
    ? say(`Fault.cause.${error.why}`)
    : error instanceof Error
      ? error.message
      : String(error);

function lastCardOf(writes: Write[]): Pick<WriteLog, "message" | "serial"> {
  const last = writes.at(-1);
  if (last?.do === "card") return { message: last.message, serial: last.serial };
  const posted = last?.do === "create" && last.type === "ChatMessage" ? last.data[0]?._id : undefined;
  return { message: posted ?? "", serial: NO_CARD_YET };
}

/** Rolls back the writes and the card's checksum. */
export async function abandon(log: WriteLog, { writes, seal }: Body): Promise<void> {
  await unmake(writes);
  await close(log, seal ? checksumFlags([[log.message, seal.before]]) : {});
}

/** With no GM online, a player can't finish another user's step, and must not build on half of it. */
function requireUntouched({ message, refs }: WriteLog): void {
  for (const { owner, log } of game.user.isGM ? [] : openWriteLogs()) {
    const shared = refs.filter((ref) => log.refs.includes(ref));
    if (shared.length || (message && message === log.message))
      throw new Refused(say("Fault.unfinished", { user: owner.name }));
  }
}

/** Makes all the writes or none. A message that it writes must come last. */
export async function transact({ writes, seal, refs, request = "" }: Transaction): Promise<void> {
  const [first] = writes;
  if (!first) return;
  const body = JSON.stringify({ writes, seal });
  const log: WriteLog = { id: foundry.utils.randomID(), tab: tabId(), request, refs, body, ...lastCardOf(writes) };
  requireUntouched(log);
  if (seal && !isWriter()) throw new Superseded();
  const oldChecksum = seal ? presentChecksumFlags(log.message) : {};
  const isAtomic = writes.length === 1 && first.do !== "card";
  try {
    if (isAtomic) {
      await make(first);
      return;
    }
    const flags = { journal: log, ...(seal ? checksumFlags([[log.message, seal.after]]) : {}) };
    if (!(await writeOwnFlags(flags))) throw new NotWritten("stopped");
  } catch (error) {
    throw new WriteFailed("notBegun", error);
  }
  // The server's reply comes after all that it sent before, so a GM who joined before the write log was stored is known
  // by now. One who joins later sees the log, and waits for it.
  if (!isWriter()) {
    // The GM may have changed the card already, so this log must not replace that checksum or count as carried out.
    // If that was another tab of this user, its log and its checksum have replaced these.
    await close(log, writeLogOf(game.user)?.id === log.id ? { ...oldChecksum, journal: { request: "" } } : {});
    throw new Superseded();
  }
  let tried = 0;
  try {
    for (const write of writes) {
      tried++;
      await make(write);
    }
  } catch (error) {
    await abandon(log, { writes: writes.slice(0, tried), seal }).catch(() => {
      throw new WriteFailed("cutShort", error);
    });
    throw new WriteFailed("notBegun", error);
  }
  // If closing fails, the next step finds every write made, and closes it then.
  if (log.message) noteOver(log);
  else await close(log).catch(() => undefined);
}
