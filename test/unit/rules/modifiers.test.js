import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { modifier, settleModifiers, totalOf } from "../../../src/rules/core/modifiers";
import { sum } from "../../../src/rules/core/odds";
import { between, holds } from "./holds.js";

const edges = (...values) => values.map((value, index) => ({ ...modifier(`edge ${index}`, "", value), edge: true }));

describe("edges and banes", () => {
  it.each([
    [[1, 1, 1], 2],
    [[-2, -1], -2],
    [[1, 1, 1, -1], 1],
    [[1, -1, -1, -2], -1],
    [[2, 2, -1, -1], 0],
  ])("%j come to %i", (values, net) => {
    expect(totalOf(settleModifiers(edges(...values), [], 1))).toBe(net);
  });

  it("are capped apart and then cancel, leaving out other modifiers and those switched off", () => {
    const entry = fc.record({ size: between(-2, 2), edge: fc.boolean(), on: fc.boolean() });
    holds(fc.array(entry, { maxLength: 16, size: "max" }), between(1, 3), (entries, step) => {
      const offered = entries.map(({ size, edge }, n) => ({ ...modifier(`${n}`, "", size * (edge ? step : 1)), edge }));
      const off = offered.filter((_, n) => !entries[n].on).map(({ id }) => id);
      const sizes = (wanted) => entries.filter(({ on, edge }) => on && edge === wanted).map(({ size }) => size);
      const capped = (sign) => Math.min(2, sum(sizes(true).map((size) => Math.max(0, sign * size))));
      expect(totalOf(settleModifiers(offered, off, step))).toBe(sum(sizes(false)) + step * (capped(1) - capped(-1)));
    });
  });

  it("show the cap as a line of its own, only when it bites", () => {
    expect(settleModifiers(edges(1, 1, 1), [], 1).at(-1)).toMatchObject({ id: "edge-cap", value: -1, derived: true });
    expect(settleModifiers(edges(1, 1, -2), [], 1)).toEqual(edges(1, 1, -2));
  });

  it("keep one that is switched off on the list, and drop one that is worth nothing", () => {
    const settled = settleModifiers(edges(1, 0, -1), ["edge 2"], 1);
    expect(settled.map(({ id, on }) => `${id}: ${on}`)).toEqual(["edge 0: true", "edge 2: false"]);
  });
});
