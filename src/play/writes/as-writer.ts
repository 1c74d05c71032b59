import { leadSettled } from "../../foundry/tabs";
import { inWriteQueue } from "./queue";
import { isWriter, openWriteLogs, Superseded } from "./write-log";

/**
 * Queues the task behind this client's other writes, after recovering any interrupted step. `takingOver` allows for
 * players who are still in the middle of a step that they began with no GM online.
 */
export function asWriter<T>(task: () => Promise<T>, takingOver = false): Promise<T> {
  return inWriteQueue(async () => {
    await leadSettled();
    if (isWriter() && openWriteLogs().length) await (await import("./recovery")).recover(takingOver);
    if (!isWriter()) throw new Superseded();
    return task();
  });
}
