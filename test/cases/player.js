import { CaseFailure, describeError } from "./failure.js";
import { checkCase } from "./format.js";
import { checkExpectations } from "./paths.js";
import { clear, setUp } from "./setup.js";
import { Stage } from "./stage.js";
import { playStep } from "./steps.js";

// Only there to name a case that waits for ever, on a dialog for instance.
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

    const stage = new Stage(this.#world, this.#client, data);
    const failure = await attempt(casePhases(stage, data));
    const leftDirty = await attempt([["clearing the world", () => clear(stage)]]);
    // One case's wreckage must not fail the next.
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

function casePhases(stage, data) {
  const cards = [];
  return [
    ["setup", () => setUp(stage, data)],
    ...(data.steps ?? []).map((step, index) => [`step ${index + 1} (${step.do})`, () => playStep(stage, step, cards)]),
    ["at the end", () => checkExpectations(data.expect ?? {}, stage)],
  ];
}

/** Runs `[label, phase]` pairs up to the first that fails, and describes that failure. */
async function attempt(phases) {
  for (const [label, phase] of phases) {
    let timer;
    const hang = new Promise((_resolve, reject) => {
      timer = setTimeout(() => reject(new CaseFailure("it never finished")), HANG_MS);
    });
    try {
      await Promise.race([phase(), hang]);
    } catch (error) {
      return `${label}: ${describeError(error)}`;
    } finally {
      clearTimeout(timer);
    }
  }
  return undefined;
}
