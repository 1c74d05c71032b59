import path from "node:path";
import { parseArgs } from "node:util";
import { messageOf, runCommand, UserError } from "../lib/errors.js";
import { DIST, ROOT } from "../lib/project.js";
import { replaceFolder } from "../lib/replace-folder.js";
import { writeSystem } from "./system.ts";

await runCommand(async () => {
  parseArgs({ options: {} });
  try {
    await replaceFolder(DIST, path.join(ROOT, ".cache"), writeSystem);
  } catch (cause) {
    throw new UserError(`The build failed, and dist/ is unchanged.\n${messageOf(cause)}`, { cause });
  }
  // Not on stdout: `npm pack` builds too, and scripts read the tarball's name from there.
  console.error("Built the system in dist/.");
});
