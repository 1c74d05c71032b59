import { actingIn, type Ref, type SharedTurn, stampOf, type Turn } from "../../rules/core/state";
import { sharedTurnOf } from "./groups";

/**
 * Combatants with one initiative and one turn. It is described by the member on which it was formed, so it keeps that
 * member's place among ties and the stamps of its turns, whoever joins or leaves.
 */
export interface Group {
  /** The same for all members, and for no other group of the combat. */
  id: string;
  ref: Ref;
  tieBreak: number;
  /** The member has left it since its turn began, and keeps that turn until the round ends. */
  isLeft?: boolean;
}

/** The turn that a combatant takes with its side in this round. */
export interface SideTurn {
  side: string;
  /** The side's place among the sides, from 0. */
  rank: number;
  /** 0 for a creature's first turn of the round. A boss's further ones come after every side has had its first. */
  nth: number;
  /** Whose name the turn's stamp bears. */
  ref: string;
}

/** One place in a combat's order. */
export interface Fighter {
  /** The combatant's id. */
  id: string;
  /** Empty for a combatant whose actor is gone. */
  ref: Ref;
  ruleset: string;
  name: string;
  hidden: boolean;
  /** Marked so in the tracker. */
  defeated?: boolean;
  group?: Group | undefined;
  /** The side that it is on now. Only read when turns go by sides. */
  side?: string;
  sideTurn?: SideTurn | undefined;
  /** The stamps of the turns in which it has said that it is done. */
  doneIn?: string[];
}

/** How far a combat's turns have been processed. Stepping back leaves it as it is, so that nothing is repeated. */
export interface Progress {
  round: number;
  /** The combatants whose turns have started in that round. */
  started: string[];
  /** How many of the last of them have not yet ended: more than one on a group's turn. */
  open: number;
  /** The last round whose start has been processed. */
  opened: number;
  /** Who was first before that round opened. Cleared once the turn has gone to whoever is first now. */
  top: string;
  /** How often the combat has been begun anew, which gives its turns new stamps. */
  restarts: number;
  /** The stamp of a side's turn that is left to the GM, because nobody had anything to do for a whole round. */
  halted?: string;
}

export const noProgress = (): Progress => ({ round: 0, started: [], open: 1, opened: 0, top: "", restarts: 0 });

/** A combat as plain data. */
export interface Tracker<F extends Pick<Fighter, "id" | "ref"> = Fighter> {
  id: string;
  /** 0 until it has started. */
  round: number;
  /** The current place in `turns`. */
  turn: number | null;
  turns: F[];
  progress: Progress;
}

/** What decides a combatant's place in the order. */
export interface Rank extends Pick<Fighter, "id" | "name" | "group" | "sideTurn"> {
  initiative: number | null;
  /** Only read on a tie. */
  readonly tieBreak: number;
}

/** A group goes at the highest initiative of its members, whose own may differ by what the rules have added. */
function initiativeOf({ group, initiative }: Rank, everyone: () => Rank[]): number {
  if (!group) return initiative ?? -Infinity;
  return Math.max(...everyone().map((each) => (each.group?.id === group.id ? each.initiative : null) ?? -Infinity));
}

const compare = (a: number | string, b: number | string): number => (a === b ? 0 : a > b ? 1 : -1);

/** Highest initiative first, then the higher tie-break, then by id, so that every client agrees. Members go by name. */
export function byInitiative(a: Rank, b: Rank, everyone: () => Rank[]): number {
  const [first, second] = [a.group ?? a, b.group ?? b];
  return a.group && a.group.id === b.group?.id
    ? a.name.length - b.name.length || compare(a.name + a.id, b.name + b.id)
    : compare(initiativeOf(b, everyone), initiativeOf(a, everyone)) ||
        second.tieBreak - first.tieBreak ||
        compare(first.id, second.id) ||
        (a.group ? 1 : -1);
}

/** By the sides' turns, and within each by initiative. Whoever has no side's turn comes last. */
export function byTurnOrder(a: Rank, b: Rank, everyone: () => Rank[]): number {
  const by = (part: "nth" | "rank"): number => compare(a.sideTurn?.[part] ?? Infinity, b.sideTurn?.[part] ?? Infinity);
  return by("nth") || by("rank") || byInitiative(a, b, everyone);
}

/** The turn as the rules see it, without the combatants that have no actor. Null until the combat has started. */
export function turnIn({
  id,
  round,
  turn,
  turns,
  progress,
}: Tracker<Pick<Fighter, "id" | "ref" | "group" | "sideTurn" | "doneIn">>): Turn | null {
  if (!round) return null;
  const order: Ref[] = [];
  const groups: SharedTurn[] = [];
  const acting = turns[turn ?? -1];
  let [index, previous] = [-1, ""];
  for (const fighter of turns) {
    const [{ ref }, group] = [fighter, sharedTurnOf(fighter)];
    if (!ref) continue;
    const last = order.push(ref) - 1;
    // The tracker may point at a member whose actor is gone.
    if (fighter === acting || (group && index < 0 && !acting?.ref && group.id === sharedTurnOf(acting)?.id))
      index = last;
    if (group)
      groups.push({ first: (group.id === previous ? groups.pop()?.first : null) ?? last, last, ref: group.ref });
    previous = group?.id ?? "";
  }
  const combat = progress.restarts ? `${id}~${progress.restarts}` : id;
  const now: Turn = { combat, round, current: order[index] ?? "", order, index, ...(groups.length > 0 && { groups }) };
  if (!acting?.sideTurn) return now;
  const stamp = stampOf(now);
  const said = turns.filter(({ doneIn }) => doneIn?.includes(stamp));
  return { ...now, done: actingIn(now).filter((ref) => said.some((each) => each.ref === ref)) };
}
