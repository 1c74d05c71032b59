import { dirname, resolve } from "node:path";
import { moduleScript } from "./module-script.js";
import { PURE_RAND } from "./pure-rand.js";

const COMMON_CODE = resolve(import.meta.dirname, "../common");

function locate(specifier, referrer) {
  const [, inPureRand] = /^pure-rand\/(.+)/.exec(specifier) ?? [];
  if (inPureRand && dirname(referrer) === COMMON_CODE) return resolve(PURE_RAND, `${inPureRand}.js`);
  if (!specifier.startsWith(".")) throw new Error(`A browser cannot import "${specifier}" from ${referrer}`);
  return resolve(dirname(referrer), specifier);
}

/**
 * An `import` that evaluates ES modules afresh inside one client's window. Imports are bound once, not live.
 * The first `import()` of a file waits for `download`, as a browser waits for the network.
 */
export function moduleLoader(context, download) {
  const modules = new Map();

  function start(file, importers) {
    const module = { exports: null, whenDone: [] };
    const link = async (exports, specifiers, binders) => {
      module.exports = exports;
      const needed = [];
      const unfinished = [];
      for (const path of specifiers.map((specifier) => locate(specifier, file))) {
        if (importers.includes(path)) unfinished.push(modules.get(path));
        else await load(path, [...importers, file]);
        needed.push(modules.get(path).exports);
      }
      const bind = () => {
        for (const binder of binders) {
          try {
            binder(needed);
          } catch {
            // In a cycle, the export does not exist yet. It is bound when its module is done.
          }
        }
      };
      bind();
      for (const { whenDone } of unfinished) whenDone.push(bind);
    };
    const dynamicImport = async (specifier) => {
      const path = locate(specifier, file);
      if (!modules.has(path)) await download();
      return load(path);
    };
    const run = moduleScript(file).runInContext(context);
    modules.set(file, module);
    module.done = Promise.resolve()
      .then(() => run(link, dynamicImport))
      .then(() => module.whenDone.forEach((bind) => bind()));
    return module;
  }

  async function load(file, importers = []) {
    const module = modules.get(file) ?? start(file, importers);
    await module.done;
    return module.exports;
  }

  return (file) => load(file);
}
