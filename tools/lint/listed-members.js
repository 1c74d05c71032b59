import { readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../lib/project.js";

const LIST = "docs/dev/foundry-api.md";

/** Every word that the list sets as code. */
const listed = () =>
  new Set(
    readFileSync(path.join(ROOT, LIST), "utf8")
      .match(/`[^`]+`/g)
      ?.flatMap((code) => code.match(/\w+/g) ?? []),
  );

/** @param {import("typescript").Symbol | undefined} member */
const isFoundrys = (member) =>
  member?.declarations?.some((each) => /fvtt-types|src\/apps\/windows\/base\.ts$/.test(each.getSourceFile().fileName));

/**
 * @typedef {object} Types
 * @property {unknown} program
 * @property {(node: object) => import("typescript").Type} getTypeAtLocation
 */

/**
 * It goes by name, and sees only what has one of Foundry's types: not a hook's name, nor a member behind a cast.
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
