// Foundry stores a roll as its class name, its terms and its options. So the rulesets' Roll classes keep their state in
// the options, and the build keeps their names.
import { sum } from "../rules/core/odds";

type Roll = foundry.dice.Roll;

export const facesOf = (roll: Roll): number[] => roll.dice.flatMap((die) => die.results.map(({ result }) => result));

/** The roll's option of that name, as a number. 0 if it has none. */
export const numberIn = ({ options }: Roll, name: string): number => Number(Reflect.get(options, name) ?? 0);

/** Whether it is a pool after a prayer, which replaces the pool's first roll in the message. */
export const isPrayed = (roll: Roll): boolean => numberIn(roll, "prayed") > 0;

interface StoredRoll {
  total: number;
  terms: { results?: { result: number }[] }[];
}

/** A copy of an evaluated roll with other faces. The formula must start with its only dice term, as all ours do. */
export function withFaces(roll: Roll, faces: number[]): Roll {
  const stored = JSON.parse(JSON.stringify(roll)) as StoredRoll;
  stored.total += sum(faces) - sum(facesOf(roll));
  stored.terms[0]?.results?.forEach((die, index) => (die.result = faces[index] ?? die.result));
  return foundry.dice.Roll.fromData(stored as never) as Roll;
}
