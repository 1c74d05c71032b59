import type { Ref } from "../../rules/core/state";
import { spanAround } from "../turns/groups";
import type { SideTurns } from "../turns/side-order";
import { byTurnOrder, type Fighter, type Tracker } from "../turns/tracker";
import type { RankedFighter } from "./setup";

/** A combat in memory. It orders and passes turns as Foundry's tracker does. */
export class MemoryCombat {
  readonly tracker: Tracker<RankedFighter>;

  constructor(tracker: Tracker<RankedFighter>) {
    this.tracker = structuredClone(tracker);
    this.#sort();
  }

  /** The turn stays with whoever has it. */
  #sort(): void {
    const { tracker } = this;
    const current = tracker.turns[tracker.turn ?? -1];
    tracker.turns = tracker.turns.toSorted((a, b) => byTurnOrder(a, b, () => tracker.turns));
    if (current) tracker.turn = tracker.turns.indexOf(current);
  }

  /** For an actor with several combatants, its first one's. */
  initiativeOf(ref: Ref): number | null {
    return this.tracker.turns.find((fighter) => fighter.ref === ref)?.initiative ?? null;
  }

  addToInitiative(ref: Ref, by: number): void {
    const fighter = this.tracker.turns.find((each) => each.ref === ref);
    if (!fighter || fighter.initiative === null) return;
    fighter.initiative += by;
    this.#sort();
  }

  /** Gives an initiative to each combatant that has none, in the order of their ids. A group rolls once. */
  rollInitiative(rollFor: (fighter: Fighter) => number): void {
    const fighters = this.tracker.turns.toSorted((a, b) => (a.id < b.id ? -1 : 1));
    for (const fighter of fighters) {
      if (fighter.initiative !== null) continue;
      const { group } = fighter;
      const members = group ? fighters.filter((each) => each.group?.id === group.id) : [fighter];
      const initiative = rollFor(members.find(({ id }) => id === group?.id) ?? members[0] ?? fighter);
      for (const member of members) member.initiative = initiative;
    }
    this.#sort();
  }

  reorder(sideTurns: SideTurns, isNewRound: boolean): void {
    const { tracker } = this;
    for (const fighter of tracker.turns) {
      if (sideTurns.has(fighter.id)) fighter.sideTurn = sideTurns.get(fighter.id) ?? undefined;
      if (isNewRound && fighter.group?.isLeft) fighter.group = undefined;
    }
    this.#sort();
    tracker.turn = isNewRound ? 0 : spanAround(tracker.turns, tracker.turn ?? 0).first;
  }

  /** The first call starts the combat. */
  nextTurn(): void {
    const { tracker } = this;
    const turn = spanAround(tracker.turns, tracker.turn ?? -1).last + 1;
    Object.assign(
      tracker,
      tracker.round && turn < tracker.turns.length ? { turn } : { round: tracker.round + 1, turn: 0 },
    );
  }
}
