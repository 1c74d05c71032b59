// What the case interpreter needs from its surroundings. The self-check implements this in a real world, and
// test/cases/host.js on the stand-in. The interpreter uses no global, so that it can run outside the client.
import type { Card } from "../../../engine/cards/card";
import type { Doc } from "../loose";
import type { Square, Step } from "./case";
import type { Translate } from "./failure";
import type { Scenario } from "./scenario";
import type { Vocabulary } from "./vocabulary";

export interface CardMessage {
  system: Card;
  whisper: string[];
}

export interface Preview {
  refusals: { key: string; text: string }[];
  tests: { odds: number; oddsWithPrayer?: number }[];
  expectedDamage: number | null;
}

/** The part of `game.system.api` that cases use. */
export interface CaseApi {
  preview(actor: Doc | null, action: string, options: object): Promise<Preview>;
  act(actor: Doc | null, action: string, options: object): Promise<CardMessage | null>;
  apply(message: CardMessage, options: object): Promise<boolean>;
  undo(message: CardMessage): Promise<boolean>;
  respond(message: CardMessage, prompt: string, answer: object): Promise<boolean>;
  find(identifier: string): Promise<Doc | null | undefined>;
  give(actor: Doc, identifier: string, options: object): Promise<unknown>;
  setClass(actor: Doc, identifier: string, options: object): Promise<unknown>;
  setCover(actor: Doc, cover: string | object): Promise<unknown>;
  actionPoints(actor: Doc): Promise<number>;
  darkness(): number;
}

/**
 * What only a test host can observe. With a monitor, a refused step is also sent to `act` and a finished card to
 * `apply`, to see that nothing happens. In a real world that would show the user warnings.
 */
export interface Monitor {
  /** How many document writes there have been. */
  countWrites(): number;
  /** The client's notifications so far, oldest first. */
  notifications(): { type: string; message: string }[];
  /** Whether `message` is a phrase whose key ends with `ending`. */
  isPhrase(message: string, ending: string): boolean;
}

export interface CaseHost {
  /** The client's global object, for `game` and `CONFIG`. */
  globals: object;
  api: CaseApi;
  vocabularies: readonly Vocabulary[];
  t: Translate;
  /** An empty scene with a square grid. */
  scene: Doc;
  /** The square of the scene that is the case's `[0, 0]`. */
  origin: Square;
  createActor(data: object): Promise<Doc>;
  createToken(actor: Doc, data: object): Promise<Doc>;
  /** An empty combat on the scene. */
  createCombat(): Promise<Doc>;
  /** Waits until the system has finished all that the last call set off. */
  settle(): Promise<void>;
  /** Rebuilds plain data from the client's own Object and Array, if the interpreter runs outside the client. */
  toClient<T>(value: T): T;
  monitor?: Monitor;
  /** Steps that go through Foundry's own interface instead of the API, by their `do`. */
  manualSteps?: ReadonlyMap<string, (scenario: Scenario, step: Step) => Promise<void>>;
}
