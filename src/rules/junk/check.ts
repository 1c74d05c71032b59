import { expectation, sumOfDice } from "../core/odds";

export const D10 = 10;
export const FACES = Array.from({ length: D10 }, (_, index) => index + 1);

export interface Verdict {
  success: boolean;
  margin: number;
  failedBy: number;
}

/** `1d10 − score` succeeds at 0 or less. A 1 always succeeds, and a 10 always fails. */
export function judgeCheck(die: number, score: number): Verdict {
  const total = die - score;
  const success = die === 1 || (die !== D10 && total <= 0);
  return { success, margin: success ? Math.max(0, -total) : 0, failedBy: success ? 0 : Math.max(1, total) };
}

export const checkOdds = (score: number): number => FACES.filter((die) => judgeCheck(die, score).success).length / D10;

const STIRRING_FACE = 9;

export function judgeCast(
  dice: readonly number[],
  bonus: number,
  threshold: number,
): Verdict & { phenomenon: boolean } {
  const excess = dice.reduce((total, die) => total + die, bonus) - threshold;
  return {
    success: excess >= 0,
    margin: Math.max(0, excess),
    failedBy: Math.max(0, -excess),
    phenomenon: dice.includes(STIRRING_FACE),
  };
}

export const castOdds = (rating: number, bonus: number, threshold: number): number =>
  expectation(sumOfDice([{ count: rating, faces: D10 }]), (total) => (total + bonus >= threshold ? 1 : 0));
