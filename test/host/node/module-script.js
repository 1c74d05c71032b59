// Node 20 never frees a context that has held a vm.SourceTextModule, which costs megabytes for every client of every
// case. So a module is run as a script instead: only its import and export syntax is rewritten, and no line moves.
import { readFileSync } from "node:fs";
import vm from "node:vm";
import { parse } from "acorn";

// In a vm context every read of a global calls into Node, and costs about a hundred times what a variable does.
const BUILT_INS = "Object, Array, String, Number, Boolean, Symbol, Map, Set, Promise, Math, JSON, Reflect, Infinity";

const nameOf = (node) => JSON.stringify(node.name ?? node.value);

function declaredNames({ id, declarations }) {
  return (declarations?.map((declarator) => declarator.id) ?? [id]).map((pattern) => {
    if (pattern.type !== "Identifier") throw new Error("The host cannot load an export that destructures");
    return pattern.name;
  });
}

function importedValue(specifier, index) {
  if (specifier.type === "ImportNamespaceSpecifier") return `$from[${index}]`;
  return `$from[${index}][${specifier.imported ? nameOf(specifier.imported) : '"default"'}]`;
}

export function rewrite(source) {
  const tokens = [];
  const { body } = parse(source, { ecmaVersion: "latest", sourceType: "module", onToken: tokens });
  const [requests, imports, exports, edits] = [[], [], [], []];
  const replace = (start, end, text = ";") => edits.push({ start, end, text });

  for (const node of body) {
    if (node.type === "ImportDeclaration") {
      const index = requests.push(node.source.value) - 1;
      for (const specifier of node.specifiers) imports.push([specifier.local.name, importedValue(specifier, index)]);
      replace(node.start, node.end);
    } else if (node.type === "ExportNamedDeclaration" && !node.source) {
      for (const name of node.declaration ? declaredNames(node.declaration) : []) exports.push([`"${name}"`, name]);
      for (const { exported, local } of node.specifiers) exports.push([nameOf(exported), local.name]);
      replace(node.start, node.declaration?.start ?? node.end);
    } else if (node.type === "ExportNamedDeclaration") {
      const index = requests.push(node.source.value) - 1;
      for (const { exported, local } of node.specifiers) {
        exports.push([nameOf(exported), `$passed${imports.length}`]);
        imports.push([`$passed${imports.length}`, `$from[${index}][${nameOf(local)}]`]);
      }
      replace(node.start, node.end);
    } else if (node.type.startsWith("Export")) throw new Error("The host cannot load `export default` or `export *`");
  }
  tokens.forEach(({ type, start, end }, index) => {
    const isExpression = type.keyword === "import" && ["(", "."].includes(tokens[index + 1].type.label);
    if (isExpression && ![".", "?."].includes(tokens[index - 1]?.type.label)) replace(start, end, "$import");
  });

  let code = source;
  for (const { start, end, text } of edits.sort((a, b) => b.start - a.start)) {
    code = code.slice(0, start) + text + code.slice(start + text.length, end).replace(/[^\n]/g, " ") + code.slice(end);
  }
  const locals = imports.map(([local]) => `let ${local};`).join("");
  const getters = exports.map(([name, local]) => `get ${name}() { return ${local}; }`).join();
  const binders = imports.map(([local, value]) => `($from) => { ${local} = ${value}; }`).join();
  const link = `await $link({${getters}}, ${JSON.stringify(requests)}, [${binders}]);`;
  const module = `async function ($link, $import) { "use strict"; ${locals} ${link}\n${code}\n}`;
  return `((${BUILT_INS}) => ${module})(${BUILT_INS})`;
}

const scripts = new Map();

/** One compiled script for each file, shared by all clients. It evaluates to `async ($link, $import) => {}`. */
export function moduleScript(file) {
  const source = readFileSync(file, "utf8");
  if (scripts.get(file)?.source !== source) {
    scripts.set(file, { source, script: new vm.Script(rewrite(source), { filename: file, lineOffset: -1 }) });
  }
  return scripts.get(file).script;
}
