import { CaseFailure } from "../../src/apps/self-check/cases/failure.ts";

/** A CaseFailure's message, or any other error's with the top of its stack. */
export function describeError(error) {
  if (error instanceof CaseFailure) return error.message;
  // An error thrown inside a client belongs to the client's realm, so `instanceof Error` is false for it.
  if (typeof error?.stack !== "string")
    return typeof error === "string" ? error : (error?.message ?? String(JSON.stringify(error)));
  const frames = error.stack.split("\n").filter((line) => /^\s+at /.test(line));
  return [error.message, ...frames.slice(0, 4)].join("\n");
}
