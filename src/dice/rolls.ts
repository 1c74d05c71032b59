import { poolOdds, sixesAmong, successesOf } from "../rules/horizon/odds";
import { castOdds, checkOdds, judgeCast, judgeCheck, type Verdict } from "../rules/junk/check";

// Foundry stores a roll as its class name, its terms and its options. So these classes keep their state in the options,
// and the build keeps their names.

export const facesOf = (roll: foundry.dice.Roll): number[] =>
  roll.dice.flatMap((die) => die.results.map(({ result }) => result));

const numberIn = ({ options }: foundry.dice.Roll, name: string): number => Number(Reflect.get(options, name) ?? 0);

const plus = (value: number): string => (value ? ` ${value < 0 ? "-" : "+"} ${Math.abs(value)}` : "");

/** Junk's check: `1d10 − stat − bonus`, which succeeds at 0 or less. */
export class CheckRoll extends foundry.dice.Roll {
  static of(stat: number, bonus: number): CheckRoll {
    const options: object = { score: stat + bonus };
    return new CheckRoll(`1d10${plus(-stat)}${plus(-bonus)}`, {}, options);
  }

  get odds(): number {
    return checkOdds(numberIn(this, "score"));
  }

  /** Undefined until it is rolled. */
  get verdict(): Verdict | undefined {
    const [die] = facesOf(this);
    return die === undefined ? undefined : judgeCheck(die, numberIn(this, "score"));
  }
}

/** A cast: a d10 for each point of psy rating, plus Presence, against a threshold. */
export class CastRoll extends foundry.dice.Roll {
  static of(rating: number, bonus: number, threshold: number): CastRoll {
    const options: object = { rating, bonus, threshold };
    return new CastRoll(`${rating}d10${plus(bonus)}`, {}, options);
  }

  get odds(): number {
    return castOdds(numberIn(this, "rating"), numberIn(this, "bonus"), numberIn(this, "threshold"));
  }

  /** Undefined until it is rolled. */
  get verdict(): ReturnType<typeof judgeCast> | undefined {
    const dice = facesOf(this);
    return dice.length ? judgeCast(dice, numberIn(this, "bonus"), numberIn(this, "threshold")) : undefined;
  }
}

/** Horizon's pool of d6, in which each six is a success. A desperate one stands for a pool of 0 or less. */
export class PoolRoll extends foundry.dice.Roll {
  static of(dice: number, desperate: boolean, prayed = false): PoolRoll {
    const options: object = { size: desperate ? 0 : dice, prayed };
    return new PoolRoll(`${dice}d6`, {}, options);
  }

  get prayed(): boolean {
    return numberIn(this, "prayed") > 0;
  }

  get odds(): number {
    return poolOdds(numberIn(this, "size"));
  }

  get successes(): number {
    return successesOf(sixesAmong(facesOf(this)), numberIn(this, "size") <= 0);
  }
}
