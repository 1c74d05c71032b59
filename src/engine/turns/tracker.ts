import type { Ref, Turn } from "../../rules/core/state";

/** One place in a combat's order. */
export interface Fighter {
  /** The combatant's id. */
  id: string;
  /** Empty for a combatant whose actor is gone. */
  ref: Ref;
  ruleset: string;
  name: string;
  hidden: boolean;
}

/** How far a combat's turns have been processed. Stepping back leaves it as it is, so that nothing is repeated. */
export interface Progress {
  round: number;
  /** The combatants whose turns have started in that round. The last has not yet ended. */
  started: string[];
  /** The last round whose start has been processed. */
  opened: number;
  /** Who was first before that round opened. Cleared once the turn has gone to whoever is first now. */
  top: string;
  /** How often the combat has been begun anew, which gives its turns new stamps. */
  restarts: number;
}

export const noProgress = (): Progress => ({ round: 0, started: [], opened: 0, top: "", restarts: 0 });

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
export interface Rank {
  id: string;
  initiative: number | null;
  /** Only read on a tie. */
  readonly tieBreak: number;
}

/** Highest initiative first, then the higher tie-break, then by id, so that every client agrees. */
export function byInitiative(a: Rank, b: Rank): number {
  const [first, second] = [a.initiative ?? -Infinity, b.initiative ?? -Infinity];
  if (first !== second) return second > first ? 1 : -1;
  return b.tieBreak - a.tieBreak || (a.id > b.id ? 1 : -1);
}

/** The turn as the rules see it, without the combatants that have no actor. Null until the combat has started. */
export function turnIn({ id, round, turn, turns, progress }: Tracker<Pick<Fighter, "id" | "ref">>): Turn | null {
  if (!round) return null;
  const current = turn === null ? undefined : turns[turn];
  const places = turns.filter(({ ref }) => ref);
  return {
    combat: progress.restarts ? `${id}~${progress.restarts}` : id,
    round,
    current: current?.ref ?? "",
    order: places.map(({ ref }) => ref),
    index: places.findIndex((each) => each === current),
  };
}
