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

const DIRECTION = "local/import-direction";

describe("import direction", () => {
  const rules = ["rules/core", "rules/conditions", "rules/junk", "rules/horizon"];
  const mayImport = {
    apps: ["play", "documents", "dice", "data", "foundry", ...rules],
    play: ["documents", "dice", "data", "foundry", ...rules],
    documents: ["dice", "data", "foundry", ...rules],
    dice: ["foundry", ...rules],
    data: ["foundry", ...rules],
    foundry: rules,
    "rules/junk": ["rules/core", "rules/conditions"],
    "rules/horizon": ["rules/core", "rules/conditions"],
    "rules/conditions": ["rules/core"],
    "rules/core": [],
  };

  it.each(Object.entries(mayImport))("%s imports only what is below it", async (layer, allowed) => {
    const toSrc = "../".repeat(layer.split("/").length + 1);
    for (const target of [...Object.keys(mayImport), "../test", "../tools"]) {
      const found = await complaints(`src/${layer}/deep/a.ts`, `import "${toSrc}${target}/b";`);
      expect(found, target).toEqual([layer, ...allowed].includes(target) ? [] : [DIRECTION]);
    }
  });

  it.each([
    ["src/data/a.ts", 'export * from "../apps/b";'],
    ["src/data/a.ts", 'export { b } from "../apps";'],
    ["src/data/a.ts", 'export type { B } from "../apps/b";'],
    ["src/data/a.ts", 'export type B = import("../apps/b").B;'],
    ["src/data/a.ts", 'await import("../apps/b");'],
    ["src/data/a.ts", 'await import("../apps" + "/b");'],
    ["src/data/a.ts", 'import "/src/apps/b";'],
    ["src/data/a.ts", 'import "../main";'],
    ["src/main.ts", 'import "../test/host/index.js";'],
    ["src/main.ts", 'import "node:fs";'],
    ["src/rules/core/a.ts", 'import "yaml";'],
    ["src/misc/a.ts", "export const a = 1;"],
  ])("catches in %s: %s", async (file, code) => {
    expect(await complaints(file, code)).toEqual([DIRECTION]);
  });

  it("lets main.ts import any layer and the styles", async () => {
    expect(await complaints("src/main.ts", 'import "./apps/a"; import "../styles/main.scss";')).toEqual([]);
  });
});

it.each([
  ["export const a = game.user;", "no-undef"],
  ["export const a = document.title;", "no-undef"],
  ["export type A = Actor;", "no-undef"],
  ["export type A = HTMLElement;", "no-undef"],
  ["export const a = globalThis;", "no-restricted-globals"],
  ["export const a = Math.random();", "no-restricted-properties"],
])("keeps out of the rules, and only there: %s", async (code, rule) => {
  expect(await complaints("src/rules/junk/a.ts", code)).toEqual([rule]);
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
