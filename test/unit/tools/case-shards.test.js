import { expect, it } from "vitest";
import { playShared } from "../../cases/shards.js";

it("plays every case once across threads, and reports each failure with its own case", async () => {
  const unhurt = (wounds) => ({
    name: "a guardsman",
    cast: { g: { class: "guardsman" } },
    expect: { "g.wounds": wounds },
  });
  const plays = [0, 1, 2, 0, 4].map((wounds, index) => ({ version: "14", index, data: unhurt(wounds) }));
  const failures = [];
  await playShared(plays, ({ index }, report) => failures.push([index, report]), 2);
  expect(failures.sort()).toEqual([1, 2, 4].map((index) => [index, expect.stringContaining(`${index}`)]));
});
