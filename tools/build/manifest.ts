import path from "node:path";
import { UserError } from "../lib/errors.js";
import { isFile, isRecord, readJsonObject } from "../lib/files.js";

type Json = Record<string, unknown>;

export function checkVersions(manifest: Json, npmPackage: Json): void {
  if (typeof manifest.version === "string" && manifest.version === npmPackage.version) return;
  throw new UserError(
    `system.json has version ${String(manifest.version)} but package.json has ${String(npmPackage.version)}.`,
  );
}

/** Fails unless every file that the manifest in `dist` names is there, and every language file is JSON. */
export function checkManifestFiles(dist: string): void {
  const manifest = readJsonObject(path.join(dist, "system.json"));
  const languages = pathsIn(manifest.languages, "path");
  const named = [
    ...pathsIn([manifest.license, manifest.readme, manifest.changelog, manifest.background]),
    ...pathsIn(manifest.esmodules),
    ...pathsIn(manifest.scripts),
    ...pathsIn(manifest.styles, "src"),
    ...pathsIn(manifest.media, "url"),
    ...pathsIn(manifest.media, "thumbnail"),
    ...languages,
    // Every LevelDB folder has this file.
    ...pathsIn(manifest.packs, "path").map((pack) => `${pack}/CURRENT`),
  ];
  const missing = named.filter((file) => !isFile(path.join(dist, file)));
  if (missing.length > 0) throw new UserError(`system.json names what the build lacks: ${missing.join(", ")}.`);
  for (const file of languages) readJsonObject(path.join(dist, file));
}

/** The local paths in a manifest list, whose entries are paths or objects with a path under `key`. */
function pathsIn(list: unknown, key = "path"): string[] {
  const entries: unknown[] = Array.isArray(list) ? list : [];
  return entries
    .map((entry) => (isRecord(entry) ? entry[key] : entry))
    .filter((entry) => typeof entry === "string")
    .filter((entry) => !/^https?:/.test(entry))
    .map((entry) => entry.replace(/^systems\/[^/]+\//, ""));
}
