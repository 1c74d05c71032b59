/**
 * What one client is given from outside. The Node harness or the browser page sets `lang`, `storage`, `handlebars`,
 * `compileTemplate`, `send`, `readText` and `importModule`; the server's welcome adds the rest. Both happen before
 * the other client modules are imported.
 */
export const session = { documentsReady: false };

export const isV14 = () => session.release.generation >= 14;

/** Everything that Foundry would only write to the console. */
export const errors = [];

export function reportError(cause, where) {
  const error = cause?.stack ? cause : new Error(String(cause));
  if (errors.includes(error)) return;
  if (where) Object.defineProperty(error, "message", { value: `${where}: ${error.message}`, configurable: true });
  errors.push(error);
  session.onError?.(error);
  if (where) session.onLogged?.(where, error);
}

/** Calls system code the way Foundry calls a handler: not awaited, and a failure stops nothing else. */
export function callLogged(where, callback) {
  try {
    const result = callback();
    if (typeof result?.then === "function") result.then(undefined, (error) => reportError(error, where));
    return result;
  } catch (error) {
    reportError(error, where);
    return undefined;
  }
}
