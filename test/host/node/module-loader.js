import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import vm from "node:vm";

const compiled = new Map();

function compile(file, context) {
  const key = `${file}@${statSync(file).mtimeMs}`;
  const { source = readFileSync(file, "utf8"), cachedData } = compiled.get(key) ?? {};
  return { key, source, options: { context, identifier: file, cachedData } };
}

/** An `import` that evaluates ES modules afresh inside one client's window. */
export function moduleLoader(context) {
  if (!vm.SourceTextModule) throw new Error("The host needs Node to be started with --experimental-vm-modules.");
  const modules = new Map();
  const evaluations = new Map();

  function locate(specifier, referrer) {
    if (!specifier.startsWith(".")) throw new Error(`A browser cannot import "${specifier}" from ${referrer}`);
    return resolve(dirname(referrer), specifier);
  }

  function moduleAt(file) {
    if (modules.has(file)) return modules.get(file);
    const { key, source, options } = compile(file, context);
    // The callback keeps the whole window alive in some Node versions, so only a module that needs it gets it.
    if (/\bimport\(/.test(source)) options.importModuleDynamically = (specifier) => load(locate(specifier, file));
    const module = new vm.SourceTextModule(source, options);
    if (!options.cachedData) compiled.set(key, { source, cachedData: module.createCachedData() });
    modules.set(file, module);
    return module;
  }

  async function evaluate(module) {
    if (module.status === "unlinked") await module.link((name, from) => moduleAt(locate(name, from.identifier)));
    await module.evaluate();
    return module;
  }

  function load(file) {
    if (!evaluations.has(file)) evaluations.set(file, evaluate(moduleAt(file)));
    return evaluations.get(file);
  }

  return async (file) => (await load(file)).namespace;
}
