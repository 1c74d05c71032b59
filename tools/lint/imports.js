import { cruise } from "dependency-cruiser";
import { BOUNDARIES, RUN_TIME } from "./import-rules.js";

/** @typedef {{ rule: string, advice: string, files: string[] }} Violation */

/**
 * @param {string} root
 * @param {import("./import-rules.js").RuleSet} ruleSet
 * @param {{ withTypes: boolean }} options
 * @returns {Promise<Violation[]>}
 */
async function violationsOf(root, ruleSet, { withTypes }) {
  const { output } = await cruise(
    ["src"],
    { baseDir: root, validate: true, ruleSet, tsPreCompilationDeps: withTypes, doNotFollow: { path: "^(?!src/)" } },
    { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
    // As in tsconfig.json: `import type` is erased, but `import { type A }` still loads its module.
    { tsConfig: { options: { verbatimModuleSyntax: true } } },
  );
  if (typeof output === "string") throw new Error(`dependency-cruiser gave a report instead of data: ${output}`);
  const rules = [...(ruleSet.forbidden ?? []), ...(ruleSet.required ?? [])];
  return output.summary.violations.map(({ rule, from, to, cycle }) => ({
    rule: rule.name,
    advice: rules.find(({ name }) => name === rule.name)?.comment ?? "",
    files: cycle ? [from, ...cycle.map(({ name }) => name)] : [...new Set([from, to])],
  }));
}

/**
 * Checks the imports in `<root>/src`. It takes two passes because dependency-cruiser finds only one cycle through an
 * import: in a single graph, a harmless cycle of types could hide one that exists at run time.
 * @param {string} root
 */
export async function findImportViolations(root) {
  return [
    ...(await violationsOf(root, BOUNDARIES, { withTypes: true })),
    ...(await violationsOf(root, RUN_TIME, { withTypes: false })),
  ];
}

/**
 * Lists the violations under a heading for each rule.
 * @param {Violation[]} violations
 */
export function describeViolations(violations) {
  /** @type {Map<string, string[]>} */
  const linesByHeading = new Map();
  for (const { rule, advice, files } of violations) {
    const heading = `${rule}: ${advice}`;
    linesByHeading.set(heading, [...(linesByHeading.get(heading) ?? []), `  ${files.join(" → ")}`]);
  }
  return [...linesByHeading].map(([heading, lines]) => [heading, ...lines].join("\n")).join("\n\n");
}
