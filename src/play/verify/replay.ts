import { advance } from "../../engine/cards/advance";
import { type CardState, type DependentCard, inCardOrder } from "../../engine/cards/card";
import { type CardContext, composeCard } from "../../engine/cards/compose";
import { Draft } from "../../engine/cards/draft";
import { type CardCommand, isDue } from "../../engine/cards/phase";
import type { Environment } from "../../engine/environment";
import { planAs } from "../../engine/plan";
import { asStored } from "../../rules/core/copy";
import type { Options } from "../../rules/core/options";
import type { Reversal } from "../../rules/core/reversals";
import { Refused } from "../../rules/core/ruleset";
import type { Entity, Ref, World } from "../../rules/core/state";
import type { Phrase } from "../../rules/core/text";
import { loadRuleset } from "../../rulesets/registry";
import { mayWrite } from "../cards/permissions";
import { owns } from "../cards/rights";
import { actorAt } from "../snapshot/actors";
import { tableRows } from "../snapshot/catalogue";

export type StoredWorld = Omit<World, "entities"> & { entities: Entity[] };

/** The roll that a card begins with. */
export interface Act {
  do: "act";
  by: Ref;
  /** With `override` as it was allowed. */
  options: Options;
  /** Why it had to wait for another card, if it went ahead all the same. */
  awaited?: Phrase | null;
  setting: CardContext;
}

/** One step on a player's client, with all that it read from its environment, in order. The keys are stored. */
export interface RecordedStep {
  move: Act | CardCommand;
  worlds: StoredWorld[];
  dice: number[][];
  ids: string[];
  /** The actors that it found deleted. */
  gone: Ref[];
  /** What the other cards told it, if it took the card back. */
  inherited: Reversal[];
  heirs: (DependentCard | null)[];
  battleEnded?: boolean;
  appliesAtOnce: boolean;
}

/** The steps since a GM's client last wrote the card, and the card as it was then, if it had been. */
export interface Replay {
  /** Of the release that began it. */
  version?: string;
  from: CardState | null;
  takes: RecordedStep[];
}

/** The record does not fit the step, or the step does not fit the card. */
class Misfit extends Error {}

function next<T>(left: T[], fits: (each: T) => boolean = () => true): T {
  const each = left.shift();
  if (each === undefined || !fits(each)) throw new Misfit();
  return each;
}

function recordedEnvironment(step: RecordedStep, ruleset: CardContext["ruleset"], author: User): Environment {
  const [worlds, dice, ids, heirs] = [[...step.worlds], [...step.dice], [...step.ids], [...step.heirs]];
  return {
    inherited: () => step.inherited,
    dependentOf: () => next(heirs),
    requireNone: () => undefined,
    async snapshot() {
      const world = asStored(next(worlds));
      const entities = new Map(world.entities.map((entity) => [entity.ref, entity]));
      return { world: { ...world, entities }, rules: await loadRuleset(ruleset) };
    },
    chance: { table: tableRows, newId: () => next(ids, (id) => /^[a-zA-Z0-9]{16}$/.test(id)) },
    roll({ count, faces }, kept) {
      const isFace = (face: number): boolean => Number.isInteger(face) && face >= 1 && face <= faces;
      const results = next(dice, (each) => each.length === count && each.every(isFace));
      return Promise.resolve([...(kept ?? results)]);
    },
    mayWrite: (changes) => mayWrite(author, changes),
    exists: (ref) => !step.gone.includes(ref),
    battleEnded: () => !!step.battleEnded,
    appliesAtOnce: step.appliesAtOnce,
  };
}

/** Nobody owns a deleted actor, but its card was posted when somebody did. */
export const ownsOrOwned = (user: User, ref: Ref): boolean => owns(user, ref) || !actorAt(ref);

async function replayAct(
  { by, options, awaited = null, setting }: Act,
  step: RecordedStep,
  author: User,
): Promise<CardState> {
  const draft = new Draft(recordedEnvironment(step, setting.ruleset, author));
  const planned = planAs(await draft.snapshot({}), by, setting.action, asStored(options), {
    isGM: false,
    owns: (ref) => setting.draggedFrom.length > 0 || ownsOrOwned(author, ref),
    awaits: () => awaited,
  });
  const [obstacle] = planned.plan.obstacles;
  if (obstacle) throw new Refused(obstacle.reason);
  const card = await composeCard(planned, setting, draft);
  return { card, throws: inCardOrder(card, draft.throws) };
}

/** Returns the card after the recorded step. Throws if the card's author could not have made that step. */
export async function replay(state: CardState | null, step: RecordedStep, author: User): Promise<CardState> {
  const { move } = step;
  if (!state && move.do === "act") return asStored(await replayAct(move, step, author));
  if (!state || move.do === "act" || !isDue(state.card, move)) throw new Misfit();
  return asStored(await advance(state, move, new Draft(recordedEnvironment(step, state.card.ruleset, author))));
}
