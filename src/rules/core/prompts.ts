import type { Prompt } from "./outcome";
import { Refused } from "./ruleset";
import type { Run } from "./run";
import { say } from "./text";

/** A prompt as a rule writes it. The run fills in the rest. */
export type Question<Data = unknown> = Pick<Prompt<Data>, "who" | "text" | "data"> &
  Partial<Omit<Prompt<Data>, "kind">>;

/** How a ruleset whose runs are `R` carries on from one kind of prompt. */
interface Handling<R extends Run, Data> {
  /** `picks` are the indexes of the choices ticked, or the counters' values. None declines. */
  answer(run: R, prompt: Prompt<Data>, picks: number[]): Promise<void> | void;
  /** The chance of success, if the prompt is a roll. */
  odds?(world: R["world"], prompt: Prompt<Data>): number | null;
}

export interface PromptHandler<R extends Run> extends Handling<R, unknown> {
  kind: string;
}

export interface PromptDefinition<Data> {
  is(prompt: Prompt): prompt is Prompt<Data>;
  ask(run: Run, question: Question<Data>): void;
  /** It is apart from the definition, so that a rule can ask a prompt without importing all that follows from it. */
  handledBy<R extends Run>(handling: Handling<R, Data>): PromptHandler<R>;
}

/** A kind of prompt. Cards store `kind` and `Data`, so these must never change, and `Data` must be plain JSON. */
export function definePrompt<Data>(kind: string): PromptDefinition<Data> {
  return {
    is: (prompt): prompt is Prompt<Data> => prompt.kind === kind,
    ask: (run, question) => run.ask(kind, question),
    handledBy: (handling) => ({ kind, ...handling }),
  };
}

/** A ruleset's `answerPrompt` and `oddsOfPrompt`, from a handler for each kind of prompt that it asks. */
export function routePrompts<R extends Run>(handlers: readonly PromptHandler<R>[]) {
  const byKind = new Map(handlers.map((handler) => [handler.kind, handler]));
  return {
    answerPrompt: async (run: R, prompt: Prompt, picks: number[]): Promise<void> => {
      const handler = byKind.get(prompt.kind);
      if (!handler) throw new Refused(say("Refusal.unknown", { id: prompt.kind }));
      await handler.answer(run, prompt, picks);
    },
    oddsOfPrompt: (world: R["world"], prompt: Prompt): number | null =>
      byKind.get(prompt.kind)?.odds?.(world, prompt) ?? null,
  };
}
