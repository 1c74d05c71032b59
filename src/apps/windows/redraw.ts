import { openWriteLogs } from "../../play/writes/write-log";

// A card's step makes several writes, and each asks for a render. Those renders are put off until it ends, and made
// once.

/** An interrupted step never ends, so renders wait no longer than this. */
const LONGEST_WAIT_MS = 200;

const waiting = new Map<unknown, () => unknown>();
let timer: ReturnType<typeof setTimeout> | undefined;

function drawWaiting(): void {
  clearTimeout(timer);
  const draws = [...waiting.values()];
  waiting.clear();
  for (const draw of draws) draw();
}

/** If a step is being written, returns true and calls `draw` when it ends, once for each `key`. */
export function putOff(key: unknown, draw: () => unknown): boolean {
  if (!openWriteLogs().length) return false;
  if (!waiting.size) timer = setTimeout(drawWaiting, LONGEST_WAIT_MS);
  waiting.set(key, draw);
  return true;
}

export const isPutOff = (key: unknown): boolean => waiting.has(key);

/** Makes the renders that were put off, if the step has ended. Call it after any write that may be a step's last. */
export function drawIfStepEnded(): void {
  if (waiting.size && !openWriteLogs().length) drawWaiting();
}
