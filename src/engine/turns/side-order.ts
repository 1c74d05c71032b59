// Which turn each combatant takes when turns go by sides.
import { type Phrase, say } from "../../rules/core/text";
import { actingOn } from "./groups";
import { byInitiative, type Fighter, type Rank, type SideTurn, type Tracker } from "./tracker";

/** Those who are on no side take one turn together. */
export const NEUTRAL = "neutral";

export const nameOfSide = (side: string): Phrase =>
  side === NEUTRAL ? say("Sides.neutral") : { key: `Forecast.Side.${side}`, otherwise: `Side.${side}` };

/** By the combatant's id. Null gives it back a turn of its own. */
export type SideTurns = Map<string, SideTurn | null>;

/** A group has one turn, so it goes with the side of the member on which it was formed. */
function sideOf(fighter: Fighter, turns: readonly Fighter[]): string {
  const { group } = fighter;
  const members = group && !group.isLeft ? turns.filter((each) => each.group?.id === group.id) : [];
  const leader = members.find(({ ref }) => ref === group?.ref) ?? members[0] ?? fighter;
  return leader.side ?? NEUTRAL;
}

/** The side's `nth` turn. A side that has none among `taken` goes after the others. */
function turnFor(side: string, nth: number, taken: readonly SideTurn[]): SideTurn {
  const own = taken.filter((each) => each.side === side);
  const rank = own[0]?.rank ?? Math.max(-1, ...taken.map((each) => each.rank)) + 1;
  return own.find((each) => each.nth === nth) ?? { side, rank, nth, ref: side };
}

/** A whole round. The sides go in the order in which their first members would. `begun` is a turn to be kept. */
export function orderOfRound(turns: readonly (Fighter & Rank)[], begun?: SideTurn): SideTurns {
  const ranked = turns.toSorted((a, b) => byInitiative(a, b, () => [...turns]));
  const taken = begun ? [begun] : [];
  const order: SideTurns = new Map();
  for (const fighter of ranked) {
    // A boss is in its group with its first turn.
    const places = ranked
      .filter(({ ref }) => ref && ref === fighter.ref)
      .sort((a, b) => Number(!a.group) - Number(!b.group));
    const turn = turnFor(sideOf(fighter, ranked), Math.max(0, places.indexOf(fighter)), taken);
    taken.push(turn);
    order.set(fighter.id, turn);
  }
  return order;
}

/** In a round's first turn the sides can take over at once. That turn keeps its stamp, and so all that was spent in it. */
export function orderFromFirstTurn({ turns }: Tracker<Fighter & Rank>): SideTurns {
  const [first] = turns;
  if (!first) return new Map();
  const side = sideOf(first, turns);
  return orderOfRound(turns, { side, rank: 0, nth: 0, ref: (first.group?.ref ?? first.ref) || side });
}

export const isBefore = (a: SideTurn, b: SideTurn): boolean => (a.nth - b.nth || a.rank - b.rank) < 0;

/**
 * The turns of those who have joined during the round, or changed sides. Nobody gets a second turn or loses one by
 * changing sides: if either side's turn is past, the change waits for the next round.
 */
export function orderOfLatecomers(tracker: Tracker): SideTurns {
  const { turns, progress } = tracker;
  const acting = actingOn(tracker);
  const now = acting[0]?.sideTurn;
  const taken = turns.flatMap(({ sideTurn }) => sideTurn ?? []);
  const order: SideTurns = new Map();
  for (const fighter of turns) {
    const { id, ref, sideTurn: had } = fighter;
    const side = sideOf(fighter, turns);
    if (had && (had.side === side || !ref || acting.includes(fighter) || progress.started.includes(id))) continue;
    const others = turns.filter((each) => ref && each.ref === ref && each !== fighter);
    const used = others.map((each) => (order.get(each.id) ?? each.sideTurn)?.nth);
    let nth = 0;
    while (used.includes(nth)) nth++;
    const turn = turnFor(side, nth, taken);
    if (had && now && (isBefore(turn, now) || isBefore(had, now))) continue;
    taken.push(turn);
    order.set(id, turn);
  }
  return order;
}
