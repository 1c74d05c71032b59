import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export function readState(file) {
  if (!file || !existsSync(file)) return undefined;
  try {
    const world = JSON.parse(readFileSync(file, "utf8"));
    if (Array.isArray(world.users)) return world;
    throw new Error("it is not a saved world");
  } catch (cause) {
    throw new Error(`Cannot read ${file}: ${cause.message}. Start with --reset for a new table.`, { cause });
  }
}

/** Renames into place, so that stopping the server never leaves half a file. */
export function writeState(file, world) {
  if (!file) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.part`, JSON.stringify(world));
  renameSync(`${file}.part`, file);
}
