import fc from "fast-check";

/** Asserts a property of the arbitraries, with a fixed seed so that a run repeats. */
export const holds = (...arbitrariesAndCheck) =>
  fc.assert(fc.property(...arbitrariesAndCheck), { seed: 1, numRuns: 300 });

export const between = (min, max) => fc.integer({ min, max });
