// Installs the last commit into an empty Foundry data folder, by git URL and from outside the checkout.
// Not part of `npm test`: npm has to clone the project, install its dependencies and build it.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { npmCommand, run } from "../bootstrap/processes.js";
import { checkManifestFiles } from "../build/manifest.ts";
import { runCommand } from "../lib/errors.js";
import { ROOT, SYSTEM_ID } from "../lib/project.js";

await runCommand(async () => {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "junk-horizon-git-"));
  const npm = (...words: string[]) => {
    const { command, args, shell } = npmCommand(["--prefix", scratch, ...words]);
    return run(command, args, { cwd: scratch, shell });
  };
  try {
    const data = path.join(scratch, "FoundryVTT", "Data");
    fs.mkdirSync(data, { recursive: true });
    await npm("install", "--no-audit", "--no-fund", `git+${pathToFileURL(ROOT).href}`);
    await npm("exec", "--offline", "--", SYSTEM_ID, data);
    checkManifestFiles(path.join(data, "systems", SYSTEM_ID));
    console.log("The system installs from a git URL.");
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
});
