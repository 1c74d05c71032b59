import { type CardDice, partialRerollOf } from "./card-dice";

type AnyRoll = foundry.dice.Roll;

interface StoredRoll {
  terms: { number: number; results: unknown[] }[];
}

function withoutFirst(roll: AnyRoll, count: number): AnyRoll {
  const stored = JSON.parse(JSON.stringify(roll)) as StoredRoll;
  const [dice] = stored.terms;
  if (dice) Object.assign(dice, { number: dice.number - count, results: dice.results.slice(count) });
  return foundry.dice.Roll.fromData(stored as never) as AnyRoll;
}

/** The dice that an update has rerolled in place. Appended rolls are left to the module. */
export function rethrown(rolls: AnyRoll[], before: CardDice, after: CardDice): AnyRoll[] {
  const standing = before.rolls.map(({ faces }) => faces.join(", "));
  const take = (faces: string): boolean => standing.includes(faces) && !!standing.splice(standing.indexOf(faces), 1);
  // A reroll may give the same faces as those it discarded, and must still be shown.
  if (after.discarded !== before.discarded) take(after.discarded);
  return rolls.flatMap((roll, index) => {
    const [was, now] = [before.rolls[index], after.rolls[index]];
    if (!was || !now) return [];
    const partial = !was.isRerolled && partialRerollOf(roll);
    if (partial) return withoutFirst(roll, partial.countKept(was.faces));
    return take(now.faces.join(", ")) ? [] : roll;
  });
}
