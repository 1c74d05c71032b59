import { CaseFailure } from "../../src/apps/self-check/cases/failure.ts";
import { phasesOf } from "../../src/apps/self-check/cases/phases.ts";
import { describeError } from "./errors.js";
import { checkCase } from "./format.js";
import { StandInHost } from "./host.js";

// This only serves to name a case that never ends, for instance because it waits on a dialog.
const HANG_MS = 120_000;

/** Plays cases one after another in one world, which `startWorld` gives. */
export class CasePlayer {
  #startWorld;
  #world;
  #client;

  constructor(startWorld) {
    this.#startWorld = startWorld;
  }

  /** Resolves to the report of the case's first failure, or undefined if it passed. */
  async play(data) {
    try {
      checkCase(data);
    } catch (error) {
      return describeError(error);
    }
    if (!this.#world) await this.#open();

    const host = new StandInHost(this.#world, this.#client, data);
    const [setUp, ...rest] = phasesOf(host, data);
    const setUpWorld = async () => {
      await host.prepare();
      await setUp.run();
      await host.setDarkness(data.darkness ?? 0);
    };
    const failure = await attempt([{ ...setUp, run: setUpWorld }, ...rest]);
    const leftDirty = await attempt([{ label: "clearing the world", run: () => host.clear() }]);
    // What one case leaves behind must not fail the next.
    if (leftDirty) await this.close();
    return failure ?? leftDirty;
  }

  async close() {
    const world = this.#world;
    this.#world = undefined;
    await world?.close();
  }

  async #open() {
    this.#world = await this.#startWorld();
    this.#client = await this.#world.connect("gm");
  }
}

/** Runs the phases up to the first that fails, and describes that failure. */
async function attempt(phases) {
  for (const { label, run } of phases) {
    let timer;
    const hang = new Promise((_resolve, reject) => {
      timer = setTimeout(() => reject(new CaseFailure("it never finished")), HANG_MS);
    });
    try {
      await Promise.race([run(), hang]);
    } catch (error) {
      return `${label}: ${describeError(error)}`;
    } finally {
      clearTimeout(timer);
    }
  }
  return undefined;
}
