import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { describe, expect, it } from "vitest";
import { ROOT } from "../../../tools/lib/project.js";

// These files exist only in memory, so there are no types for them.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: tseslint.configs.disableTypeChecked });

async function complaints(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId, message }) => ruleId ?? message);
}

const SYNTAX = "no-restricted-syntax";

it.each([
  'await import("../apps" + "/b");',
  "await import(`../apps/${String(1)}.ts`);",
  'export const all = import.meta.glob("../apps/*.ts");',
  "export const a = (b: unknown) => b instanceof HTMLElement;",
])("catches in all of src/: %s", async (code) => {
  for (const file of ["src/main.ts", "src/data/a.ts", "src/data/junk/a.ts"])
    expect(await complaints(file, code), file).toEqual([SYNTAX]);
});

it.each(['export const a = "junk";', "export const a = `horizon`;", 'export type A = "horizon";'])(
  "keeps a ruleset's id out of shared code, and only there: %s",
  async (code) => {
    for (const file of ["src/apps/a.ts", "src/engine/a.ts", "src/rules/core/a.ts", "src/rulesets/registry.ts"])
      expect(await complaints(file, code), file).toEqual([SYNTAX]);
    for (const file of ["src/main.ts", "src/rules/junk/a.ts", "src/apps/horizon/ships/a.ts", "test/a.ts"])
      expect(await complaints(file, code), file).toEqual([]);
  },
);

it("lets shared code spell the system's id", async () => {
  expect(await complaints("src/foundry/a.ts", 'export const a = "junk-horizon";')).toEqual([]);
});

it.each(["src/play/a.ts", "src/rules/junk/a.ts", "tools/a.ts", "test/a.js", "bench/a.js"])(
  "catches a spread of an object literal in %s, unless it is conditional",
  async (file) => {
    expect(await complaints(file, "export const a = { b: 1, ...{ c: 2 } };")).toEqual([SYNTAX]);
    expect(await complaints(file, "export const a = { b: 1, ...(isNaN(1) ? { c: 2 } : {}) };")).toEqual([]);
  },
);

it.each([
  ["export const a = game.user;", "no-undef"],
  ["export const a = document.title;", "no-undef"],
  ["export type A = Actor;", "no-undef"],
  ["export type A = HTMLElement;", "no-undef"],
  ["export const a = globalThis;", "no-restricted-globals"],
  ["export const a = Date.now();", "no-restricted-globals"],
  ["export const a = new Date();", "no-restricted-globals"],
  ["export const a = Math.random();", "no-restricted-properties"],
])("keeps out of the rules and the engine, and only there: %s", async (code, rule) => {
  expect(await complaints("src/rules/junk/a.ts", code)).toEqual([rule]);
  expect(await complaints("src/engine/a.ts", code)).toEqual([rule]);
  expect(await complaints("src/apps/a.ts", code)).toEqual([]);
});

it("leaves the rules the language's own globals", async () => {
  const code = "export const a: ReadonlyMap<string, Partial<object>> = new Map([[String(Math.max(1)), {}]]);";
  expect(await complaints("src/rules/core/a.ts", code)).toEqual([]);
});

describe.each(["src/play/a.ts", "tools/a.ts"])("in %s", (file) => {
  it.each([
    ["export type A = any;", "@typescript-eslint/no-explicit-any"],
    ["// @ts-ignore\nexport const a = 1;", "@typescript-eslint/ban-ts-comment"],
    ["// @ts-expect-error: with a long reason\nexport const a = 1;", "@typescript-eslint/ban-ts-comment"],
    ["/* eslint-disable */\nexport const a = 1;", expect.stringContaining("noInlineConfig")],
  ])("catches %j", async (code, complaint) => {
    expect(await complaints(file, code)).toEqual([complaint]);
  });

  it("has the type-aware rules on", async () => {
    const { rules } = await new ESLint({ cwd: ROOT }).calculateConfigForFile(file);
    expect(rules["@typescript-eslint/no-unsafe-member-access"][0]).toBe(2);
  });
});
