import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { amountOf, parseFormula, readFormula } from "../../../src/rules/core/formula";
import { FORMULA_LIMITS } from "../../../src/rules/core/limits";
import { between, holds } from "./holds.js";

const VALUES = { C: 4, E: 3, P: 5, X: 9, K: 2 };
const NOTHING = { dice: [], constant: 0, variables: [] };

describe("a formula", () => {
  it("is read into dice, a constant and variables", () => {
    expect(parseFormula("2d10 + d5 - 2P + C/2 + 7 - 3")).toEqual({
      dice: [
        { count: 2, faces: 10 },
        { count: 1, faces: 5 },
      ],
      constant: 4,
      variables: [
        { name: "P", times: -2, over: 1 },
        { name: "C", times: 1, over: 2 },
      ],
    });
  });

  it.each([
    ["", 0],
    ["  ", 0],
    ["2P", 10],
    ["2*P", 10],
    ["P/2", 3],
    ["-P/2", -3],
    ["3E/2", 5],
    ["1 + X/5", 2],
    ["-X/10", 0],
    ["K", 2],
    ["1d10 + C", 4],
  ])("%j comes to %i without its dice", (text, amount) => {
    expect(amountOf(text, VALUES)).toBe(amount);
  });

  it.each([
    ["1к10 + Б", "1d10+C"],
    ["1Д5+б", "1d5+C"],
    ["к6", "1d6"],
    ["2В", "2E"],
    ["П/2", "P/2"],
    ["Н", "P"],
    ["к", "K"],
    ["2к10+К", "2d10+K"],
    ["С + Е + Р + Х", "C+E+P+X"],
    ["1D10 − 1 – c — 2", "1d10-3-C"],
  ])("%j is %j", (text, latin) => {
    expect(parseFormula(latin)).not.toBeNull();
    expect(parseFormula(text)).toEqual(parseFormula(latin));
  });

  it("has the same value however it is spelled and spaced", () => {
    const spellings = { C: "CcБбС", E: "EeВвЕ", P: "PpПпНР" };
    const term = fc.tuple(fc.constantFrom(1, -1), between(1, 20), fc.constantFrom("C", "E", "P"), fc.nat());
    holds(fc.array(term, { maxLength: 5 }), fc.constantFrom("", " ", "\t"), (terms, gap) => {
      const written = terms.flatMap(([sign, times, name, n]) => {
        return [sign > 0 ? "+" : "-−"[n % 2], times, spellings[name][n % spellings[name].length]];
      });
      const value = terms.reduce((total, [sign, times, name]) => total + sign * times * VALUES[name], 0);
      expect(amountOf(written.join(gap), VALUES)).toBe(value);
    });
  });
});

describe("bad input", () => {
  const bad = [
    "+",
    "1+",
    "1++2",
    "d",
    "1d",
    "1d1",
    "0d6",
    "-1d6",
    `${FORMULA_LIMITS.dice + 1}d6`,
    "1d1000",
    "P/0",
    "P/",
    "4/2",
  ];
  it.each([...bad, "1.5", "PP", "P2", "(1)", "2*3", "Z", "Ж", "@combat", "12345", "1" + "+1".repeat(30)])(
    "%j is no formula, and counts as 0 if it was stored anyway",
    (text) => {
      expect(parseFormula(text)).toBeNull();
      expect(readFormula(text)).toEqual(NOTHING);
    },
  );

  it("never throws, or gives anything but whole numbers and dice that can be rolled", () => {
    const nearly = fc.string({ unit: fc.constantFrom(..."0129dк+-*/ CPXБ"), maxLength: 8 });
    holds(fc.oneof(nearly, fc.string({ unit: "binary" })), (text) => {
      expect(amountOf(text, VALUES)).toSatisfy(Number.isSafeInteger);
      expect(
        readFormula(text).dice.filter(({ count, faces }) => count < 1 || count > FORMULA_LIMITS.dice || faces < 2),
      ).toEqual([]);
    });
  });
});
