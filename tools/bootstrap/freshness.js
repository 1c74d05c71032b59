import fs from "node:fs";
import path from "node:path";
import { isFolder } from "../lib/files.js";

const BUILD_INPUTS = [
  "src",
  "styles",
  "templates",
  "lang",
  "packs",
  "tools/build",
  "tools/packs",
  "system.json",
  "package.json",
  "package-lock.json",
  "vite.config.ts",
  "LICENSE",
];

/**
 * Whether dist/ exists and is newer than all its sources. The time of dist/system.json is when the build started.
 * @param {string} root
 */
export function isBuildFresh(root) {
  const builtAt = modifiedAt(path.join(root, "dist", "system.json"));
  return builtAt > 0 && BUILD_INPUTS.every((input) => lastChange(path.join(root, input)) <= builtAt);
}

/**
 * Folders count as well as files, since deleting a file shows only on its folder.
 * @param {string} location
 */
function lastChange(location) {
  const inside = isFolder(location) ? fs.readdirSync(location, { recursive: true, encoding: "utf8" }) : [];
  return Math.max(modifiedAt(location), ...inside.map((name) => modifiedAt(path.join(location, name))));
}

/** @param {string} location */
function modifiedAt(location) {
  return fs.statSync(location, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
