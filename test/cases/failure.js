/** A case did not go as written. The message is the whole report; any other error is printed with its stack. */
export class CaseFailure extends Error {}

export const show = (value) => (value === undefined ? "nothing" : JSON.stringify(value));

/** Errors thrown inside a client belong to its own realm, so `instanceof Error` can't be used on them. */
export function describeError(error) {
  if (error instanceof CaseFailure) return error.message;
  if (typeof error?.stack !== "string") return typeof error === "string" ? error : (error?.message ?? show(error));
  const frames = error.stack.split("\n").filter((line) => /^\s+at /.test(line));
  return [error.message, ...frames.slice(0, 4)].join("\n");
}
