// A job is the writes that change one actor's class or kit. They are the journal's writes, and are likewise put in the
// user's flags first. Unlike a card's step, a job is made by whoever owns the actor, with or without a GM.
import { InputError, warn } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { waitUntil } from "../../foundry/tabs";
import { say } from "../../rules/core/text";
import { isWriter } from "../writes/write-log";
import { causeOf } from "../writes/transaction";
import { make, NotWritten, unmake, type Write } from "../writes/writes";
import { inTurn } from "../writes/queue";
import { jobOf } from "./left-jobs";

/** How long a user who comes back leaves a job to the GM's client, which began on it when the user left. */
const PATIENCE_MS = 3000;

const FIELDS = /^(system\.\w+|name|img|prototypeToken\.(name|texture\.src))$/;

const note = (user: User, job: string): Promise<unknown> => user.update({ flags: { [SYSTEM_ID]: { job } } } as never);

/** A GM's client may finish a player's job, so it must touch nothing but one actor of that player's. */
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
    await note(user, "");
    throw error;
  }
  await note(user, "");
}

/** For inside the client's turn. */
export async function finishJobOf(user: User): Promise<void> {
  if (jobOf(user)) await makeAll(user, await writesOf(user));
}

/** This user's own, and on the GM's client those of users who have left. */
export async function finishLeftJobs(): Promise<void> {
  for (const user of game.users.contents) {
    const isOwn = user.id === game.user.id;
    if (!isOwn && (user.active || !game.user.isGM || !isWriter())) continue;
    await waitUntil(() => isWriter() || !jobOf(user), PATIENCE_MS);
    await inTurn(() => finishJobOf(user)).catch((error: unknown) => {
      warn(say("Outfit.leftJob", { user: user.name, cause: causeOf(error) }));
    });
  }
}

/** Makes all the writes or none. For inside the client's turn. */
export async function makeWhole(actor: Actor.Implementation, writes: Write[]): Promise<void> {
  const [first, second] = writes.filter((write) => write.do !== "markers");
  try {
    if (!second) for (const write of first ? writes : []) await make(write);
    else if (await note(game.user, JSON.stringify({ actor: actor.uuid, writes }))) await makeAll(game.user, writes);
    else throw new NotWritten("stopped");
  } catch (error) {
    throw new InputError(say(jobOf(game.user) ? "Outfit.cutShort" : "Fault.notBegun", { cause: causeOf(error) }));
  }
}
