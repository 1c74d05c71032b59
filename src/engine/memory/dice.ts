import type { DiceRequest } from "../../rules/core/dice";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Gives the faces of the dice. An initiative roll has no `purpose`. */
export type Dice = (request: Pick<DiceRequest, "count" | "faces"> & Partial<DiceRequest>) => number[];

/** Fair dice that repeat for the same seed, which is a 32-bit integer. */
export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // The first numbers of neighbouring seeds are alike.
  generator.jump();
  return ({ count, faces }) => Array.from({ length: count }, () => uniformInt(generator, 1, faces));
}
