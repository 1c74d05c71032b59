import path from "node:path";
import { isRecord } from "../lib/files.js";
import { ROOT } from "../lib/project.js";

const RULES = ["rules/core", "rules/conditions", "rules/junk", "rules/horizon"];

/**
 * Each folder of src/, and the others that it may import.
 * @type {Record<string, string[]>}
 */
const LAYERS = {
  api: ["play", "engine", "documents", "dice", "data", "foundry", ...RULES],
  apps: ["api", "play", "engine", "documents", "dice", "data", "foundry", ...RULES],
  play: ["engine", "documents", "dice", "data", "foundry", ...RULES],
  engine: ["play", "dice", "data", "foundry", ...RULES],
  documents: ["dice", "data", "foundry", ...RULES],
  dice: ["foundry", ...RULES],
  data: ["foundry", ...RULES],
  foundry: RULES,
  "rules/junk": ["rules/conditions", "rules/core"],
  "rules/horizon": ["rules/conditions", "rules/core"],
  "rules/conditions": ["rules/core"],
  "rules/core": [],
};

/** @param {string} file */
const fromRoot = (file) => path.relative(ROOT, file).split(path.sep).join("/");

/** @param {string} file A path from the project's root. */
const layerOf = (file) => Object.keys(LAYERS).find((layer) => `${file}/`.startsWith(`src/${layer}/`));

/**
 * Why `file` may not import `specifier`, or undefined if it may.
 * @param {string} file
 * @param {string} specifier
 */
function objection(file, specifier) {
  const layer = layerOf(file);
  if (!/^[./]/.test(specifier)) {
    if (specifier.startsWith("node:")) return "src/ runs in a browser and can't import Node's modules.";
    return layer?.startsWith("rules/") ? `${layer} may not import a package.` : undefined;
  }
  // Vite reads a leading slash as the project's root.
  const target = fromRoot(path.join(ROOT, specifier.startsWith("/") ? "" : path.dirname(file), specifier));
  if (/^(test|tools)(\/|$)/.test(target)) return "src/ may not import test/ or tools/.";
  // The files at the top of src/ register all the layers.
  if (!layer) return undefined;
  const allowed = [layer, ...(LAYERS[layer] ?? [])];
  if (allowed.includes(layerOf(target) ?? "")) return undefined;
  return `${layer} may not import ${target}. It may import: ${allowed.join(", ")}.`;
}

/** @type {import("eslint").Rule.RuleModule} */
export const importDirection = {
  meta: { type: "problem", docs: { description: "Imports in src/ point one way" }, schema: [] },
  create(context) {
    const file = fromRoot(context.filename);
    /** @param {import("eslint").Rule.Node} node */
    function check(node) {
      const source = "source" in node ? node.source : undefined;
      if (!isRecord(source)) return;
      const message =
        typeof source.value === "string"
          ? objection(file, source.value)
          : "Import a literal path, so it can be checked.";
      if (message) context.report({ node, message });
    }
    return {
      Program(node) {
        if (layerOf(file) ?? path.posix.dirname(file) === "src") return;
        context.report({ node, message: `${file} is in no layer. See tools/lint/import-direction.js.` });
      },
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
