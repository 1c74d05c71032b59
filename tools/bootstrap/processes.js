import { spawn } from "node:child_process";
import { UserError } from "../lib/errors.js";
import { ROOT } from "../lib/project.js";

/** @typedef {{ cwd?: string, env?: NodeJS.ProcessEnv, shell?: boolean }} RunOptions */

/** A child process failed, and has already printed why. */
export class ProgramFailed extends UserError {}

const STOP_SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM"]);

/**
 * Runs a program on this terminal, from the project's root unless told otherwise. Rejects if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<void>}
 */
export function run(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd: ROOT, stdio: "inherit", ...options });
    /** @type {NodeJS.Signals | undefined} */
    let stoppedBy;
    // Stopping this process must stop the child too, or a server would keep its port.
    const forward = (/** @type {NodeJS.Signals} */ signal) => child.kill((stoppedBy = signal));
    for (const signal of STOP_SIGNALS) process.on(signal, forward);
    child.on("error", (error) => {
      reject(new UserError(`Can't run ${command}: ${error.message}`));
    });
    child.on("close", (code, signal) => {
      for (const name of STOP_SIGNALS) process.off(name, forward);
      if (stoppedBy) process.kill(process.pid, stoppedBy);
      else if (code === 0) resolve();
      else if (signal) reject(new UserError(`${[command, ...args].join(" ")} was stopped by ${signal}.`));
      else reject(new ProgramFailed(`${[command, ...args].join(" ")} failed with code ${String(code)}.`));
    });
  });
}

/**
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function runNode(args, options) {
  return run(process.execPath, args, options);
}

/**
 * The program and arguments that run npm. On Windows `npm` is a batch file, so its script is preferred.
 * @param {string[]} args
 * @returns {{ command: string, args: string[], shell: boolean }}
 */
export function npmCommand(args) {
  const script = process.env.npm_execpath;
  if (script?.endsWith("npm-cli.js")) return { command: process.execPath, args: [script, ...args], shell: false };
  const shell = process.platform === "win32";
  return { command: "npm", args: shell ? args.map((arg) => `"${arg}"`) : args, shell };
}
