import { CaseFailure } from "./failure.js";

const MAY_BE_RANDOM = ["table", "time"];

export const PURPOSES = [
  "check",
  "cast",
  "rider",
  "resist",
  "cover",
  "damage",
  "pick",
  "save",
  "bleed",
  "pool",
  "reroll",
  "extra",
  "defense",
  "armor",
  "injury",
  ...MAY_BE_RANDOM,
];

/** The faces that one step scripts, handed out by purpose. */
export class ScriptedDice {
  #left;
  #failure;

  constructor(script = {}) {
    this.#left = new Map(Object.entries(structuredClone(script)));
  }

  /** The next `count` faces, or undefined to let the system roll them at random. */
  take(purpose, count, faces) {
    const left = this.#left.get(purpose) ?? [];
    if (left.length === 0 && MAY_BE_RANDOM.includes(purpose)) return undefined;
    if (left.length < count) {
      this.#fail(`missing dice: the system rolled ${count}d${faces} for "${purpose}", with ${left.length} left`);
    }
    const taken = left.splice(0, count);
    const wrong = taken.find((face) => face < 1 || face > faces);
    if (wrong !== undefined) this.#fail(`the "${purpose}" die is a d${faces}, which can't show ${wrong}`);
    return taken;
  }

  /** Throws if a roll failed, even though the system caught the error, or if any face was not used. */
  checkSpent() {
    if (this.#failure) throw this.#failure;
    const unused = [...this.#left].filter(([, faces]) => faces.length > 0);
    if (unused.length === 0) return;
    throw new CaseFailure(`dice left over: ${unused.map(([purpose, faces]) => `${purpose} [${faces}]`).join(", ")}`);
  }

  #fail(message) {
    this.#failure ??= new CaseFailure(message);
    throw this.#failure;
  }
}
