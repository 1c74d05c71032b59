import type { Step } from "./case";
import { type CaseFailure, failure, type PhraseArgs, type Translate } from "./failure";

/** The purposes for which a step may leave its dice out. */
export const MAY_BE_RANDOM = ["table", "time"];

/** The faces that one step scripts, handed out by purpose. */
export class ScriptedDice {
  readonly #left: Map<string, number[]>;
  readonly #t: Translate;
  #failure: CaseFailure | undefined;

  constructor(t: Translate, script: Step["dice"] = {}) {
    this.#t = t;
    this.#left = new Map(Object.entries(script).map(([purpose, faces = []]) => [purpose, [...faces]]));
  }

  /** The next `count` faces, or undefined to let the system roll them at random. */
  take(purpose: string, count: number, faces: number): number[] | undefined {
    const left = this.#left.get(purpose) ?? [];
    if (left.length === 0 && MAY_BE_RANDOM.includes(purpose)) return undefined;
    if (left.length < count) this.#fail("missingDice", { purpose, dice: `${count}d${faces}`, left: left.length });
    const taken = left.splice(0, count);
    const face = taken.find((each) => each < 1 || each > faces);
    if (face !== undefined) this.#fail("impossibleFace", { purpose, faces, face });
    return taken;
  }

  /** Throws if a roll failed, even though the system caught the error, or if any face was not used. */
  checkSpent(): void {
    if (this.#failure) throw this.#failure;
    const unused = [...this.#left].flatMap(([purpose, faces]) => (faces.length ? `${purpose} [${faces.join()}]` : []));
    if (unused.length > 0) this.#fail("diceLeft", { dice: unused.join(", ") });
  }

  #fail(reason: string, args: PhraseArgs): never {
    this.#failure ??= failure(this.#t, reason, args);
    throw this.#failure;
  }
}
