import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { importDirection } from "./tools/lint/import-direction.js";
import { listedMembers } from "./tools/lint/listed-members.js";

// What a test can use inside a client of the stand-in host, as in a Playwright `page.evaluate`.
const FOUNDRY_GLOBALS = [
  ...["game", "ui", "canvas", "foundry", "CONFIG", "CONST", "Hooks", "Handlebars", "fromUuid", "fromUuidSync"],
  ...["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Combatant", "Macro", "Roll", "Scene"],
];

export default defineConfig(
  globalIgnores(["dist", "release", ".cache", ".practice", "test-results", "playwright-report"]),
  js.configs.recommended,
  {
    // A comment that disables a rule becomes a warning, and `npm run lint` allows none.
    linterOptions: { noInlineConfig: true },
    rules: { eqeqeq: ["error", "always", { null: "ignore" }], "no-var": "error", "prefer-const": "error" },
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
  {
    files: ["src/**/*.{js,ts}"],
    plugins: { local: { rules: { "import-direction": importDirection, "listed-members": listedMembers } } },
    rules: {
      "local/import-direction": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "BinaryExpression[operator=instanceof] > .right[name=/(^Node|Element|Event)$/]",
          message: "It is false in a window that v14 has detached. See src/apps/windows/dom.ts.",
        },
      ],
    },
  },
  {
    files: ["src/**/*.ts"],
    // The self-check may ask Foundry anything, and the rules nothing.
    ignores: ["src/apps/self-check/**", "src/rules/**"],
    rules: { "local/listed-members": "error" },
  },
  {
    // Only the language's own globals are defined here, so any of Foundry's or the DOM's is an error, even as a type.
    files: ["src/rules/**/*.ts"],
    languageOptions: { parserOptions: { lib: ["esnext"] } },
    rules: {
      "no-undef": "error",
      "no-restricted-globals": ["error", { name: "globalThis", message: "The rules take all they need as arguments." }],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Ask for dice instead." }],
    },
  },
);
