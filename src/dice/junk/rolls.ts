import type { DiceRequest } from "../../rules/core/dice";
import { castOdds, checkOdds, judgeCast, judgeCheck, type Verdict } from "../../rules/junk/check";
import type { RulesetDice } from "../../rulesets/descriptor";
import { facesOf, numberIn } from "../rolls";

/** A signed term of a formula, or nothing for 0. */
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

function rollFor({ count, check, cast }: DiceRequest): foundry.dice.Roll | undefined {
  if (check) return CheckRoll.of(check.stat, check.bonus);
  return cast && CastRoll.of(count, cast.bonus, cast.threshold);
}

export const JUNK_DICE: RulesetDice = { classes: { CheckRoll, CastRoll }, rollFor };
