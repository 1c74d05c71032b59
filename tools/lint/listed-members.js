import { readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../lib/project.js";

const LIST = "docs/dev/foundry-api.md";

/** Every word that is between backticks in the list. */
const listed = () =>
  new Set(
    readFileSync(path.join(ROOT, LIST), "utf8")
      .match(/`[^`]+`/g)
      ?.flatMap((code) => code.match(/\w+/g) ?? []),
  );

/** It declares the members of Foundry's window classes. `realpathSync` makes the linter fail if the file moves. */
const WINDOW_BASE = realpathSync(path.join(ROOT, "src/apps/windows/base.ts"));

/** @param {import("typescript").Symbol | undefined} member */
const isFoundrys = (member) =>
  member?.declarations
    ?.map((each) => each.getSourceFile().fileName)
    .some((file) => file.includes("fvtt-types") || path.resolve(file) === WINDOW_BASE);

/**
 * @typedef {object} Types
 * @property {unknown} program
 * @property {(node: object) => import("typescript").Type} getTypeAtLocation
 */

/**
 * Reports a member of one of Foundry's types whose name is not in the list. It misses hooks, and members behind a cast.
 * @type {import("eslint").Rule.RuleModule}
 */
export const listedMembers = {
  meta: { type: "problem", docs: { description: `Each Foundry member in use is in ${LIST}` }, schema: [] },
  create(context) {
    /** @type {unknown} */
    const services = context.sourceCode.parserServices;
    const types = /** @type {Types} */ (services);
    if (!types.program) return {};
    const names = listed();
    /**
     * @param {object} owner
     * @param {import("estree").Node} node
     */
    function check(owner, node) {
      if (node.type !== "Identifier" || names.has(node.name)) return;
      if (isFoundrys(types.getTypeAtLocation(owner).getNonNullableType().getProperty(node.name)))
        context.report({
          node,
          message: `Add Foundry's \`${node.name}\` to ${LIST}, with its evidence and its probe.`,
        });
    }
    return {
      MemberExpression({ object, property, computed }) {
        if (!computed) check(object, property);
      },
      ObjectPattern(pattern) {
        for (const each of pattern.properties) if (each.type === "Property" && !each.computed) check(pattern, each.key);
      },
    };
  },
};
