import type { DiceRequest } from "../../rules/core/dice";
import { poolOdds, sixesAmong, successesOf } from "../../rules/horizon/odds";
import type { RulesetDice } from "../../rulesets/descriptor";
import { facesOf, isPrayed, numberIn, withFaces } from "../rolls";

/** Horizon's pool of d6, in which each six is a success. A desperate one stands for a pool of 0 or less. */
export class PoolRoll extends foundry.dice.Roll {
  static of(dice: number, desperate: boolean, prayed = false): PoolRoll {
    const options: object = { size: desperate ? 0 : dice, prayed };
    return new PoolRoll(`${dice}d6`, {}, options);
  }

  get prayed(): boolean {
    return isPrayed(this);
  }

  get odds(): number {
    return poolOdds(numberIn(this, "size"));
  }

  get successes(): number {
    return successesOf(sixesAmong(facesOf(this)), numberIn(this, "size") <= 0);
  }
}

/** After a prayer the message shows the whole pool: the sixes that were kept, and then the rerolled dice. */
async function rollToShow({ pool }: DiceRequest, rolled: foundry.dice.Roll): Promise<foundry.dice.Roll> {
  if (pool?.kept === undefined) return rolled;
  const faces = [...new Array<number>(pool.kept).fill(6), ...facesOf(rolled)];
  return withFaces(await PoolRoll.of(faces.length, pool.desperate, true).evaluate({ allowInteractive: false }), faces);
}

export const HORIZON_DICE: RulesetDice = {
  classes: { PoolRoll },
  rollFor: ({ count, pool }) => pool && PoolRoll.of(count, pool.desperate),
  rollToShow,
};
