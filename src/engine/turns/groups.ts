import type { Fighter } from "./tracker";

type Member = Pick<Fighter, "group" | "sideTurn">;

/** The turn that the fighter takes with others: its side's, or else its group's. */
export const sharedTurnOf = (member: Member | undefined): { id: string; ref: string } | undefined =>
  member?.sideTurn ? { id: `${member.sideTurn.nth}/${member.sideTurn.rank}`, ref: member.sideTurn.ref } : member?.group;

function areTogether(a: Member | undefined, b: Member | undefined): boolean {
  const shared = sharedTurnOf(a);
  return !!shared && shared.id === sharedTurnOf(b)?.id;
}

/** The first and last of the places that share the turn with that one. */
export function spanAround(turns: readonly Member[], place: number): { first: number; last: number } {
  let [first, last] = [place, place];
  while (areTogether(turns[first], turns[first - 1])) first--;
  while (areTogether(turns[last], turns[last + 1])) last++;
  return { first, last };
}

/** The turns of a round, each with those who act in it. */
export function byTurn<F extends Member>(turns: readonly F[]): F[][] {
  const all: F[][] = [];
  turns.forEach((fighter, place) => {
    if (areTogether(fighter, turns[place - 1])) all.at(-1)?.push(fighter);
    else all.push([fighter]);
  });
  return all;
}

/** Those whose turn it is. */
export function actingOn<F extends Member>({ turns, turn }: { turns: readonly F[]; turn: number | null }): F[] {
  const { first, last } = spanAround(turns, turn ?? 0);
  return turns.slice(first, last + 1);
}
