/**
 * A queue runs its tasks one at a time, so that two quick clicks never read the same old value.
 * A task must not wait for another that it has put in the same queue.
 */
export function newQueue(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task, task);
    last = result.catch(() => undefined);
    return result;
  };
}

/** For everything that this client writes. */
export const inWriteQueue = newQueue();
