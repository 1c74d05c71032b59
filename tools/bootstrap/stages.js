import { UserError } from "../lib/errors.js";
import { ProgramFailed } from "./processes.js";

/** @typedef {{ name: string, run: () => Promise<void>, command: string }} Stage */

/** @param {number} since */
const secondsSince = (since) => `${((performance.now() - since) / 1000).toFixed(0)} s`;

/**
 * Runs the rounds in order, the lanes of a round side by side, and the stages of a lane in order. Once a stage has
 * failed, those under way finish and no other starts. Prints the time of each.
 * @param {Stage[][][]} rounds
 * @param {(text: string) => void} [print]
 */
export async function runStages(rounds, print = console.log) {
  const start = performance.now();
  /** @type {string[]} */
  const times = [];
  /** @type {string[]} */
  const failures = [];

  /** @param {Stage[]} lane */
  async function runLane(lane) {
    for (const { name, run, command } of lane) {
      if (failures.length > 0) return;
      print(`\n== ${name}`);
      const since = performance.now();
      try {
        await run();
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        if (!(error instanceof ProgramFailed)) print(error.message);
        failures.push(`${name} failed. Run it alone with: ${command}`);
      }
      times.push(`${name.padEnd(10)}${secondsSince(since).padStart(7)}`);
    }
  }

  for (const lanes of rounds) await Promise.all(lanes.map(runLane));
  print(["", ...times, `${"in all".padEnd(10)}${secondsSince(start).padStart(7)}`].join("\n"));
  if (failures.length > 0) throw new UserError(`\n${failures.join("\n")}`);
  print("\nAll checks passed.");
}
