import { refsOf } from "./changes";
import type { Chance } from "./dice";
import type { Options } from "./options";
import type { Outcome, Prompt } from "./outcome";
import type { Plan } from "./plan";
import { Run } from "./run";
import type { Entity, Ref, World } from "./state";
import { say, type Text } from "./text";

/** An action that is ready to be shown in the dialog, or rolled. */
export interface Planned<E extends Entity = Entity> {
  plan: Plan<E>;
  actor: E | undefined;
  /** Whose player may do it, when that is not the actor: on a ship, whoever is at the post. */
  player?: E | undefined;
  /** What counts as the actor himself: changes to nothing else need no Apply. */
  own: Ref[];
  cost: Text;
  resolver: { resolve(run: Run<E>): Promise<void> | void }["resolve"] | null;
}

/** All that the pipeline asks of a ruleset. Its world holds only its own kinds of entity. */
export interface Ruleset<E extends Entity = Entity> {
  /** Whether it is done to a target by fiat, with no actor. */
  isRuling(action: string): boolean;
  planAction(world: World<E>, by: Ref, action: string, options: Options): Planned<E>;
  /** `picks` are the choices ticked or the counters' values; none declines. */
  answerPrompt(run: Run<E>, prompt: Prompt, picks: number[]): Promise<void>;
  oddsOfPrompt(world: World<E>, prompt: Prompt): number | null;
  aftermath(run: Run<E>): Promise<void>;
  derivedStatuses(entity: E): string[];
  startRound?(run: Run<E>): Promise<void>;
  startTurn(run: Run<E>, who: E): Promise<void>;
  endTurn(run: Run<E>, who: E): Promise<void>;
  endBattle(run: Run<E>): void;
  passTime?(run: Run<E>, seconds: number): void;
}

/** A refusal that only the dice could reveal. Nothing of the run that throws it is kept. */
export class Refused extends Error {
  constructor(readonly reason: Text) {
    super();
  }
}

export interface Resolved extends Outcome {
  /** Nobody else is touched, or nobody would dispute it, so it needs no Apply. */
  immediate: boolean;
}

/** Rolls a plan that nothing stands in the way of. This changes the plan's world, so a plan is good for one use. */
export async function resolveAction({ plan, own, resolver }: Planned, chance: Chance): Promise<Resolved> {
  const run = new Run(plan.world, chance);
  for (const { reason } of plan.refusals) run.note(say("Line.despite", { reason }), "bad");
  await resolver?.(run);
  const { outcome } = run;
  const touchesOnlyHim = !outcome.prompts.length && refsOf(outcome.changes).every((ref) => own.includes(ref));
  return { ...outcome, immediate: plan.immediate || touchesOnlyHim };
}

/** Calls `settle` for each entity that the run's changes touched, and again for what that touches in turn. */
export async function settleAll<E extends Entity>(
  run: Run<E>,
  settle: (run: Run<E>, entity: E, reversals: Run["reversals"]) => Promise<void>,
): Promise<void> {
  for (let seen = 0; seen < run.reversals.length;) {
    const fresh = run.reversals.slice(seen);
    seen = run.reversals.length;
    for (const ref of refsOf(fresh)) {
      const entity = run.world.entities.get(ref);
      const his = fresh.filter((reversal) => reversal.ref === ref);
      if (entity) await settle(run, entity, his);
    }
  }
}
