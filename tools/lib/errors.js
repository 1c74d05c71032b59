/** An error whose message says enough, so it is printed without a stack. */
export class UserError extends Error {}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * The code of a Node error, such as "ENOENT"; empty for any other value.
 * @param {unknown} error
 */
export function codeOf(error) {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/**
 * Runs the body of a command-line tool, and turns a failure into a message and exit code 1.
 * @param {() => void | Promise<void>} body
 */
export async function runCommand(body) {
  try {
    await body();
  } catch (error) {
    const isPlain = error instanceof UserError || codeOf(error).startsWith("ERR_PARSE_ARGS");
    console.error(isPlain ? messageOf(error) : error);
    process.exitCode = 1;
  }
}
