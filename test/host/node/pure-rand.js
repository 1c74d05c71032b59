// The one package that the host's own client code imports. The system under test may import none.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The folder of pure-rand's ES modules: `pure-rand/a/b` is the file `a/b.js` in it. */
export const PURE_RAND = join(dirname(createRequire(import.meta.url).resolve("pure-rand/package.json")), "lib/esm");
