import type { Reckoning } from "./outcome";
import { Refused } from "./ruleset";
import type { Run } from "./run";
import { say } from "./text";

// A reckoning is a part of an action whose result depends on the state, like the cover that a hit meets. The card keeps
// its data and dice, and Apply works it out again as the world stands by then.

/** What the card's earlier reckonings came to this time, by their ids. */
export type EarlierResults = ReadonlyMap<string, unknown>;

export interface ReckoningHandler<R extends Run> {
  kind: string;
  redo(run: R, data: unknown, earlier: EarlierResults): unknown;
}

interface ReckoningDefinition<Data, Result> {
  /** Does `work`, which gets the reckoning's id, and may neither ask a prompt nor pay a cost. */
  record<T>(run: Run, data: Data, work: (id: string) => T): T;
  /** For a reckoning that changes nothing, and only lets Apply check that something still holds. */
  require(run: Run, data: Data): void;
  redoneBy<R extends Run>(
    redo: (run: R, data: Data, earlier: EarlierResults) => Promise<Result> | Result,
  ): ReckoningHandler<R>;
  /** Undefined if no reckoning with that id has been worked out again. */
  resultOf(earlier: EarlierResults, id: string): Result | undefined;
}

/** A kind of reckoning. Cards store `kind` and `Data`, so these must never change, and `Data` must be plain JSON. */
export function defineReckoning<Data, Result = void>(kind: string): ReckoningDefinition<Data, Result> {
  return {
    record: (run, data, work) => run.reckon(kind, data, work),
    require: (run, data) => run.reckon(kind, data, () => undefined),
    redoneBy: (redo) => ({ kind, redo }),
    resultOf: (earlier, id) => earlier.get(id) as Result | undefined,
  };
}

/** A ruleset's `reckon`, from a handler for each kind of reckoning that it records. */
export function routeReckonings<R extends Run>(handlers: readonly ReckoningHandler<R>[]) {
  const byKind = new Map(handlers.map((handler) => [handler.kind, handler]));
  return (run: R, { kind, data }: Reckoning, earlier: EarlierResults): unknown => {
    const handler = byKind.get(kind);
    if (!handler) throw new Refused(say("Refusal.unknown", { id: kind }));
    return handler.redo(run, data, earlier);
  };
}
