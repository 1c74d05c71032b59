import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { listedMembers } from "./tools/lint/listed-members.js";
import { RULESET_IDS } from "./tools/lint/rulesets.js";

// What a test can use inside a client of the stand-in host, as in a Playwright `page.evaluate`.
const FOUNDRY_GLOBALS = `game ui canvas foundry CONFIG CONST Hooks Handlebars fromUuid fromUuidSync
  Actor Item ActiveEffect ChatMessage Combat Combatant Macro Roll Scene`.split(/\s+/);

const PURE = ["src/rules/**/*.ts", "src/engine/**/*.ts", "src/autopilot/**/*.ts"];
const RULESET_ID = `/^(${RULESET_IDS.join("|")})$/`;

// A later `no-restricted-syntax` replaces an earlier one, so each list includes the one before it.
const BANNED_EVERYWHERE = [
  {
    selector: "ObjectExpression > SpreadElement > ObjectExpression",
    message: "Write these properties in place, without `...{ }`.",
  },
];
const BANNED_IN_SRC = [
  ...BANNED_EVERYWHERE,
  {
    selector: "BinaryExpression[operator=instanceof] > .right[name=/(^Node|Element|Event)$/]",
    message: "This `instanceof` is false in a window that v14 has detached. Use `closestTo`.",
  },
  {
    selector: "ImportExpression > .source:not(Literal), MemberExpression[object.meta.name=import][property.name=glob]",
    message: "Import a literal path, so that `npm run lint:imports` can check it.",
  },
];
const BANNED_IN_SHARED = [
  ...BANNED_IN_SRC,
  {
    selector: `Literal[value=${RULESET_ID}], TemplateElement[value.cooked=${RULESET_ID}]`,
    message: "Shared code names no ruleset. Ask the descriptor, the data model or the Ruleset.",
  },
];

export default defineConfig(
  globalIgnores(["dist", "release", ".cache", ".practice", "test-results", "playwright-report"]),
  js.configs.recommended,
  {
    // A comment that disables a rule becomes a warning, and `npm run lint` allows none.
    linterOptions: { noInlineConfig: true },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-syntax": ["error", ...BANNED_EVERYWHERE],
    },
  },
  { files: ["*.config.{js,ts}", "tools/**", "test/**", "bench/**"], languageOptions: { globals: globals.node } },
  {
    files: ["test/**", "bench/**"],
    languageOptions: {
      globals: { ...globals.browser, ...Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])) },
    },
    rules: {
      "no-redeclare": ["error", { builtinGlobals: false }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["test/e2e/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["boundingBox", "evaluateAll"].map((property) => ({
          property,
          message: "A redraw can replace the element first. Use `boxOf` or `measure` from drawn.js.",
        })),
      ],
    },
  },
  { files: ["*.config.ts", "test/**/*.ts"], extends: [tseslint.configs.strict] },
  {
    files: ["src/**/*.ts", "tools/**/*.{js,ts}"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/ban-ts-comment": ["error", { "ts-expect-error": true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // `return run.note(...)` ends a rule's branch in one line; elsewhere a void value is still an error.
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      // It wrongly flags a Roll subclass passed to ChatMessage.create.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
    },
  },
  { files: ["src/**/*.{js,ts}"], rules: { "no-restricted-syntax": ["error", ...BANNED_IN_SRC] } },
  {
    files: ["src/**/*.{js,ts}"],
    ignores: ["src/main.ts", "src/forecast-worker.ts", ...RULESET_IDS.map((id) => `src/**/${id}/**`)],
    rules: { "no-restricted-syntax": ["error", ...BANNED_IN_SHARED] },
  },
  {
    files: ["src/**/*.ts"],
    // The self-check may use any member of Foundry's, and pure code has none.
    ignores: ["src/apps/self-check/**", ...PURE],
    plugins: { local: { rules: { "listed-members": listedMembers } } },
    rules: { "local/listed-members": "error" },
  },
  {
    // Only JavaScript's own globals are defined here, so any of Foundry's or the DOM's is an error, even as a type.
    files: PURE,
    languageOptions: { parserOptions: { lib: ["esnext"] }, globals: { structuredClone: "readonly" } },
    rules: {
      "no-undef": "error",
      "no-restricted-globals": [
        "error",
        { name: "globalThis", message: "Pure code takes all that it needs as arguments." },
        { name: "Date", message: "Pure code takes the time as an argument." },
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Ask for dice instead." }],
    },
  },
);
