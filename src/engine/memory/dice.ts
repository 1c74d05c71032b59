import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Rolls `count` dice of that many faces. */
export type Dice = (count: number, faces: number) => number[];

/** Fair dice that repeat for the same seed, which is a 32-bit integer. */
export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // The first numbers of neighbouring seeds are alike.
  generator.jump();
  return (count, faces) => Array.from({ length: count }, () => uniformInt(generator, 1, faces));
}
