import { openWriteLogs } from "../../play/writes/write-log";

// A step is several writes, and each asks for a render. Those that come in the middle of one are put off and made once.

/** A step that was cut short stays open, and must not hold the screen. */
const LONGEST_WAIT_MS = 200;

const waiting = new Map<unknown, () => unknown>();
let timer: ReturnType<typeof setTimeout> | undefined;

function drawWaiting(): void {
  clearTimeout(timer);
  const draws = [...waiting.values()];
  waiting.clear();
  for (const draw of draws) draw();
}

/** True if a step is being written. Then `draw` is called when it ends, once for each `key`. */
export function putOff(key: unknown, draw: () => unknown): boolean {
  if (!openWriteLogs().length) return false;
  if (!waiting.size) timer = setTimeout(drawWaiting, LONGEST_WAIT_MS);
  waiting.set(key, draw);
  return true;
}

export const isPutOff = (key: unknown): boolean => waiting.has(key);

/** For after any write that may be the last of a step. */
export function drawIfStepEnded(): void {
  if (waiting.size && !openWriteLogs().length) drawWaiting();
}
