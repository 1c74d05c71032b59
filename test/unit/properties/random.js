import fc from "fast-check";
import { seededRandom } from "../../host/common/random.js";

/** Fixed, so that a run repeats. Set `PROPERTY_SEED` to search elsewhere. */
const SEED = Number(process.env.PROPERTY_SEED ?? 1);

export const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);

/** A stream of choices, for what can't be generated beforehand because it depends on how play has gone. */
export class Random {
  constructor(seed) {
    this.fraction = seededRandom(seed);
  }

  int = (min, max) => min + Math.floor(this.fraction() * (max - min + 1));
  chance = (odds) => this.fraction() < odds;
  pick = (list) => list[this.int(0, list.length - 1)];
  some = (list, odds) => list.filter(() => this.chance(odds));
  maybe = (odds, value) => (this.chance(odds) ? value : undefined);

  /** Entries with a greater weight tend to come first. */
  shuffle(list, weightOf = () => 1) {
    const keyed = list.map((each) => ({ each, key: Math.log(this.fraction()) / weightOf(each) }));
    return keyed.sort((a, b) => b.key - a.key).map(({ each }) => each);
  }
}

/**
 * Plays `runs` seeded games on an emptied table, or fewer once `enough` says so.
 * A seed doesn't shrink, so a failure prints the game's moves instead.
 */
export function forRandomGames(table, runs, play, enough = () => false) {
  const property = fc.asyncProperty(fc.integer(), async (seed) => {
    if (enough()) return;
    await table.clear();
    try {
      await play(new Random(seed));
      await table.settle();
    } catch (error) {
      error.message += `\n\nThe game so far:\n${table.story.join("\n")}`;
      throw error;
    }
  });
  return fc.assert(property, { seed: SEED + table.world.version, numRuns: runs, unbiased: true, endOnFailure: true });
}
