import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { betterOfTwo, expectation, sum, sumOfDice } from "../../../src/rules/core/odds";
import { castOdds, checkOdds, judgeCast, judgeCheck } from "../../../src/rules/junk/check";
import { between, holds } from "./holds.js";

/** Every way that dice of these sizes can fall. */
const throwsOf = (sizes) =>
  sizes.reduce(
    (throws, faces) => throws.flatMap((rest) => Array.from({ length: faces }, (_, face) => [...rest, face + 1])),
    [[]],
  );
const totalsOf = (dice) => throwsOf(dice.flatMap(({ count, faces }) => Array(count).fill(faces))).map(sum);
const shareOf = (list, matches) => list.filter(matches).length / list.length;
const someDice = (most) => fc.array(fc.record({ count: between(1, 2), faces: between(2, 6) }), { maxLength: most });

function expectDistribution(chances, totals) {
  expect(sum(chances)).toBeCloseTo(1, 12);
  for (const [total, chance] of chances.entries())
    expect(chance).toBeCloseTo(
      shareOf(totals, (each) => each === total),
      12,
    );
}

describe("distributions", () => {
  it("give each sum of dice its share of the throws", () => {
    holds(someDice(2), (dice) => expectDistribution(sumOfDice(dice), totalsOf(dice)));
  });

  it("give the better of two throws its share of the pairs", () => {
    holds(someDice(1), (dice) => {
      const totals = totalsOf(dice);
      const better = totals.flatMap((first) => totals.map((second) => Math.max(first, second)));
      expectDistribution(betterOfTwo(sumOfDice(dice)), better);
    });
  });

  it("put a d10 at 5.5, and at 7.15 with tearing", () => {
    const d10 = sumOfDice([{ count: 1, faces: 10 }]);
    expect(expectation(d10, (total) => total)).toBeCloseTo(5.5, 12);
    expect(expectation(betterOfTwo(d10), (total) => total)).toBeCloseTo(7.15, 12);
  });
});

describe("a check", () => {
  it.each([
    [4, 4, { success: true, margin: 0, failedBy: 0 }],
    [2, 7, { success: true, margin: 5, failedBy: 0 }],
    [7, 4, { success: false, margin: 0, failedBy: 3 }],
    [1, -3, { success: true, margin: 0, failedBy: 0 }],
    [10, 14, { success: false, margin: 0, failedBy: 1 }],
  ])("with a die of %i against %i gives %j", (die, score, verdict) => {
    expect(judgeCheck(die, score)).toEqual(verdict);
  });

  it("succeeds a tenth of the time for each point, from 10% to 90%", () => {
    holds(between(-15, 25), (score) => {
      expect(checkOdds(score)).toBe(Math.min(9, Math.max(1, score)) / 10);
    });
  });
});

describe("a cast", () => {
  it.each([
    [[4], 3, { success: true, margin: 0, failedBy: 0, phenomenon: false }],
    [[1], 3, { success: false, margin: 0, failedBy: 3, phenomenon: false }],
    [[10], 3, { success: true, margin: 6, failedBy: 0, phenomenon: false }],
    [[2, 9], 3, { success: true, margin: 7, failedBy: 0, phenomenon: true }],
    [[9], -3, { success: false, margin: 0, failedBy: 1, phenomenon: true }],
    [[4, 5], 0, { success: true, margin: 2, failedBy: 0, phenomenon: false }],
  ])("of %j with a bonus of %i against 7 gives %j", (dice, bonus, verdict) => {
    expect(judgeCast(dice, bonus, 7)).toEqual(verdict);
  });

  it("has the odds of the throws that reach the threshold, at any psy rating", () => {
    holds(between(1, 3), between(-5, 10), between(5, 25), (rating, bonus, threshold) => {
      const reaching = shareOf(totalsOf([{ count: rating, faces: 10 }]), (total) => total + bonus >= threshold);
      expect(castOdds(rating, bonus, threshold)).toBeCloseTo(reaching, 12);
    });
  });
});
