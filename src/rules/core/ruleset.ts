import type { ActionInfo, OfferedAction } from "./actions";
import { type Change, refsOf } from "./changes";
import type { Recovery } from "./clock";
import type { Effect } from "./effects";
import type { Place } from "./geometry";
import type { Initiative } from "./initiative";
import type { Options } from "./options";
import type { Prompt, Reckoning } from "./outcome";
import type { Plan } from "./plan";
import type { EarlierResults } from "./reckonings";
import type { Run } from "./run";
import type { Shape } from "./shapes";
import type { Entity, ItemState, Ref, World } from "./state";
import type { Text } from "./text";

/** An action that is ready to be shown in the dialog, or rolled. */
export interface Planned<E extends Entity = Entity, Extras = unknown> {
  plan: Plan<E, Extras>;
  actor: E | undefined;
  /** The creature whose owner may take the action, if that isn't the actor. On a ship, it is whoever is at the post. */
  player?: E | undefined;
  /** The entities that count as the actor. Changes that touch only these need no Apply. */
  own: Ref[];
  cost: Text;
  resolver: { resolve(run: Run<E, Extras>): Promise<void> | void }["resolve"] | null;
}

/** Plans one creature's action, on the world as it is by then. */
export type PlanOne = (by: Ref, action: string, options: Options) => Planned;

/** A ruleset's timers, which follow the world clock. */
export interface Clock<E extends Entity, Extras> {
  /** When the next timer is due; Infinity if there is none. */
  nextTimer(world: World<E, Extras>): number;
  /** Runs every timer that is due by `world.now`. */
  fire(run: Run<E, Extras>): void;
  /** Called for each creature outside a combat when a minute passes. */
  rest(run: Run<E, Extras>, who: E): void;
  /** The status of a creature for which time stands still. */
  stoppedBy: string;
  /** The effect with all of its times that many seconds later. */
  delayed(effect: Effect, seconds: number): Effect;
  /** Shifts the timers of creatures for which time stands still, when the clock moves either way. */
  carry(run: Run<E, Extras>, seconds: number): void;
}

/** A card that is still to be answered or applied. */
export interface OpenCard {
  actor: Ref;
  /** The card's open prompts, except idle ones. */
  prompts: Prompt[];
  changes: Change[];
  isOfThisRound: boolean;
}

/** All that the pipeline asks of a ruleset. Its world holds only its own kinds of entity. */
export interface Ruleset<E extends Entity = Entity, Extras = unknown> {
  /** Every action and ruling. An id is listed twice if two kinds of actor each have their own form of it. */
  actions: readonly ActionInfo[];
  /** The actions of that entity's kind, and the rulings, each with whether it is worth a button on its sheet now. */
  actionsOf(world: World<E, Extras>, ref: Ref): OfferedAction[];
  /** Whether the action is done to a target by fiat, with no actor. */
  isRuling(action: string): boolean;
  planAction(world: World<E, Extras>, by: Ref, action: string, options: Options): Planned<E, Extras>;
  /** Always the function of together.ts. It is a member so that it loads with the rules, and not at start-up. */
  planTogether(world: World, options: Options, planOne: PlanOne | false): Planned;
  /** Items of one likeness can stand in for each other, when several creatures are told to use one's weapon. Empty for none. */
  likenessOf(item: ItemState): string;
  /** Options that answer the creature's own prompts in advance, so that a group's card doesn't stop at each member. */
  answersInAGroup?(entity: E): Options;
  /** `picks` are the choices ticked or the counters' values; none declines. */
  answerPrompt(run: Run<E, Extras>, prompt: Prompt, picks: number[]): Promise<void>;
  oddsOfPrompt(world: World<E, Extras>, prompt: Prompt): number | null;
  aftermath(run: Run<E, Extras>): Promise<void>;
  derivedStatuses(entity: E): string[];
  /** Works out again the rules that items give, for an entity that was changed in memory rather than read afresh. */
  refreshPassives?(entity: E): void;
  initiative: Initiative<E>;
  startRound?(run: Run<E, Extras>): Promise<void>;
  startTurn(run: Run<E, Extras>, who: E): Promise<void>;
  endTurn(run: Run<E, Extras>, who: E): Promise<void>;
  endBattle(run: Run<E, Extras>): void;
  clock?: Clock<E, Extras>;
  recovery?: Recovery<E, Extras>;
  /** Whether it gets anything to do in a turn, spent or not. A side's turn waits only for those that do. */
  getsActions(world: World<E, Extras>, entity: E): boolean;
  /** Whether the creature may not act or end its turn while that card is open. */
  mustWait(world: World<E, Extras>, ref: Ref, card: OpenCard): boolean;
  /** Whether the cost is paid from the actions that a creature has in a turn or a round. */
  spendsActions(cost: Change): boolean;
  /** Whether the action depends on tallies of its own turn, so that it can't be planned again in a later one. */
  isBoundToItsTurn?(actor: E, action: string, options: Options): boolean;
  /** The id of an effect that the entity can use up to reroll one of its own rolls. */
  rerollEffectOf?(entity: E): string | undefined;
  /** Whether the entity can still keep hold of another. */
  keepsHold(entity: E): boolean;
  /** Whether the two are close enough for a grab. Null when there is no map to tell. */
  inReach(world: World<E, Extras>, holder: E, victim: E): boolean | null;
  /** What the entity keeps watch over, besides its auras. */
  watchedBy?(entity: E): Shape | undefined;
  /** What follows when something outside the rules, like a teleport region, has moved the entity from there. */
  displaced(run: Run<E, Extras>, entity: E, from: Place): void;
  /** Runs a reckoning again, by its kind. `earlier` has the results of those before it on the card, by their ids. */
  reckon(run: Run<E, Extras>, reckoning: Reckoning, earlier: EarlierResults): unknown;
}

/** A refusal that is found only while resolving. Nothing from the run that throws it is kept. */
export class Refused extends Error {
  constructor(readonly reason: Text) {
    super();
  }
}

/** The world has changed since the roll, so that the card no longer applies. A GM may force it. */
export class Stale extends Refused {}

/** Something that happened after the roll, like a jam, cancels the action. */
export class Foiled extends Stale {}

/**
 * Calls `settle` for each entity that the run has changed since the last call, and again for whatever that changes.
 * Entities in `run.unsettled` are settled even if they haven't changed.
 */
export async function settleAll<E extends Entity, Extras>(
  run: Run<E, Extras>,
  settle: (run: Run<E, Extras>, entity: E, reversals: Run["reversals"]) => Promise<void>,
): Promise<void> {
  while (run.settled < run.reversals.length || run.unsettled.length) {
    const fresh = run.reversals.slice(run.settled);
    run.settled = run.reversals.length;
    for (const ref of new Set([...refsOf(fresh), ...run.unsettled.splice(0)])) {
      const entity = run.world.entities.get(ref);
      const own = fresh.filter((reversal) => reversal.ref === ref);
      if (entity) await run.rollingFor(entity, () => settle(run, entity, own));
    }
  }
}
