import fs from "node:fs";
import path from "node:path";
import { isRecord, readJsonObject } from "../lib/files.js";
import { ROOT } from "../lib/project.js";
import { npmCommand, run } from "./processes.js";

/** Set while we run `npm ci`, so that its `prepare` step leaves the build to the task that asked for it. */
export const INSTALLING = "JUNK_HORIZON_INSTALLING";

/**
 * Whether every package that the lockfile requires is installed at its version.
 * @param {string} root
 */
export function hasDependencies(root) {
  const { packages } = readJsonObject(path.join(root, "package-lock.json"));
  // npm writes this file last, so an interrupted install lacks it.
  if (!isRecord(packages) || !fs.existsSync(path.join(root, "node_modules", ".package-lock.json"))) return false;
  return Object.entries(packages).every(([folder, locked]) => {
    if (folder === "" || !isRecord(locked) || locked.optional === true) return true;
    const file = path.join(root, folder, "package.json");
    return fs.existsSync(file) && readJsonObject(file).version === locked.version;
  });
}

export async function ensureDependencies() {
  if (hasDependencies(ROOT)) return;
  console.error("Installing the dependencies with npm ci...");
  // The flags undo what an outer npm may pass down: --omit=dev, --global, --dry-run.
  const flags = ["--include=dev", "--global=false", "--dry-run=false", "--no-audit", "--no-fund"];
  const { command, args, shell } = npmCommand(["ci", ...flags]);
  await run(command, args, { shell, env: { ...process.env, [INSTALLING]: "1" } });
}
