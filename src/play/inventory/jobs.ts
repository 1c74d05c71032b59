// A job is the list of writes that changes one actor's items and stats. As with the write log, it is saved in the user's
// flags first, so that it can be finished after a reload. Unlike a card's step, any owner of the actor runs it, with or
// without a GM online.
import { InputError, warn } from "../../foundry/i18n";
import { waitUntil } from "../../foundry/tabs";
import { say } from "../../rules/core/text";
import { inWriteQueue } from "../writes/queue";
import { causeOf } from "../writes/transaction";
import { isWriter } from "../writes/write-log";
import { make, NotWritten, unmake, type Write } from "../writes/writes";
import { jobOf, saveJob } from "./job-flag";

/** How long a returning user waits for the GM's client, which may have started on the job when the user left. */
const PATIENCE_MS = 3000;

/** The paths that a job may update. */
const FIELDS = /^(system\.\w+|name|img|prototypeToken\.(name|texture\.src))$/;

/** The writes of the user's job. The GM's client may run them, so none unless all stay within one actor of that user. */
async function writesOf(user: User): Promise<Write[]> {
  try {
    const { actor, writes } = JSON.parse(jobOf(user)) as { actor: string; writes: Write[] };
    const isWithin = (write: Write): boolean => {
      if (write.do === "markers") return write.actor === actor;
      if (write.do === "create" || write.do === "delete") return write.type === "Item" && write.parent === actor;
      if (write.do !== "update" || !write.fields.every(({ path }) => FIELDS.test(path))) return false;
      return write.uuid === actor || write.uuid.startsWith(`${actor}.Item.`);
    };
    const holder = await foundry.utils.fromUuid<Actor.Implementation>(actor);
    return holder instanceof Actor && holder.testUserPermission(user, "OWNER") && writes.every(isWithin) ? writes : [];
  } catch {
    return [];
  }
}

async function makeAll(user: User, writes: Write[]): Promise<void> {
  try {
    for (const write of writes) await make(write);
  } catch (error) {
    // If this fails too, the job stays in the flags, and is finished before the next.
    await unmake(writes);
    await saveJob(user, "");
    throw error;
  }
  await saveJob(user, "");
}

/** Call it inside `inTurn`. */
export async function finishJobOf(user: User): Promise<void> {
  if (jobOf(user)) await makeAll(user, await writesOf(user));
}

/** Finishes this user's interrupted job, and on the GM's client those of users who have left. */
export async function finishLeftJobs(): Promise<void> {
  for (const user of game.users.contents) {
    const isOwn = user.id === game.user.id;
    if (!isOwn && (user.active || !game.user.isGM || !isWriter())) continue;
    await waitUntil(() => isWriter() || !jobOf(user), PATIENCE_MS);
    await inWriteQueue(() => finishJobOf(user)).catch((error: unknown) => {
      warn(say("Outfit.leftJob", { user: user.name, cause: causeOf(error) }));
    });
  }
}

/** Makes all the writes or none. Call it inside `inTurn`. */
export async function makeWhole(actor: Actor.Implementation, writes: Write[]): Promise<void> {
  const [first, second] = writes.filter((write) => write.do !== "markers");
  try {
    if (!second) for (const write of first ? writes : []) await make(write);
    else if (await saveJob(game.user, JSON.stringify({ actor: actor.uuid, writes }))) await makeAll(game.user, writes);
    else throw new NotWritten("stopped");
  } catch (error) {
    throw new InputError(say(jobOf(game.user) ? "Outfit.cutShort" : "Fault.notBegun", { cause: causeOf(error) }));
  }
}
