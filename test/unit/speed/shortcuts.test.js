import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { canonical, isSame } from "../../../src/engine/canonical.ts";
import { loadedOnce, memoized } from "../../../src/rules/core/memo.ts";

test("isSame agrees with comparing canonical JSON", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(0, 1, "a", null, undefined, NaN),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom("a", "b"), tie("value")),
    ),
  }));
  fc.assert(
    fc.property(value, value, (a, b) => isSame(a, b) === (canonical(a) === canonical(b))),
    { numRuns: 2000 },
  );
  expect([isSame({ a: 1, b: 2 }, { b: 2, a: 1 }), isSame({ a: 1, b: 2 }, { b: 1, a: 2 })]).toEqual([true, false]);
});

test("a memoized function works each text out once, and does not keep every text for ever", () => {
  const work = vi.fn((text) => (text === "bad" ? null : text.length));
  const lengthOf = memoized(work);
  expect(["abc", "bad", "abc", "bad"].map(lengthOf)).toEqual([3, null, 3, null]);
  expect(work).toHaveBeenCalledTimes(2);
  for (let n = 0; n < 5000; n++) lengthOf(String(n));
  work.mockClear();
  expect([lengthOf("abc"), work.mock.calls.length]).toEqual([3, 1]);
});

test("a module is loaded once, but again after a failure", async () => {
  const load = vi.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue("module");
  const get = loadedOnce(load);
  await expect(get()).rejects.toThrow("offline");
  expect([await get(), await get(), load.mock.calls.length]).toEqual(["module", "module", 2]);
});
