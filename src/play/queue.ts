let last: Promise<unknown> = Promise.resolve();

/**
 * Runs tasks one at a time on this client, so that two quick clicks never read the same old value.
 * A task must not wait for another that it has queued.
 */
export function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const result = last.then(task, task);
  last = result.catch(() => undefined);
  return result;
}
