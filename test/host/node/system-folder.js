import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { manifestFaults, packEntryFaults } from "./check-package.js";
import { readPack } from "./read-pack.js";

export const DEFAULT_SYSTEM = resolve(import.meta.dirname, "../../../dist");

const RELEASES = {
  13: { generation: 13, build: 351, version: "13.351" },
  14: { generation: 14, build: 366, version: "14.366" },
};

const packCache = new Map();

function cachedPack(folder, type) {
  const key = `${folder}@${statSync(folder, { throwIfNoEntry: false })?.mtimeMs}`;
  if (!packCache.has(key)) packCache.set(key, readPack(folder, type));
  return packCache.get(key);
}

/** The file under `root` at that relative path, or null if there is none or the path leads outside. */
export function fileInside(root, path) {
  const file = resolve(root, `./${path}`);
  return file.startsWith(root + sep) && existsSync(file) && statSync(file).isFile() ? file : null;
}

/** Reads a built system as Foundry's server would, and throws if that version of Foundry would not take it. */
export async function loadSystem(path, version) {
  const release = Object.hasOwn(RELEASES, version) ? RELEASES[version] : null;
  if (!release) throw new Error(`The host stands in for Foundry 13 and 14, not "${version}".`);
  const folder = resolve(path);
  if (!fileInside(folder, "system.json")) throw new Error(`No system.json in ${folder}. Run "npm run build" first.`);
  const manifest = JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
  const packs = await Promise.all(
    (manifest.packs ?? []).map(async (metadata) => ({
      metadata,
      documents: await cachedPack(join(folder, metadata.path), metadata.type),
    })),
  );
  const faults = manifestFaults(manifest, folder, release);
  for (const { metadata, documents } of packs) {
    for (const source of documents) faults.push(...packEntryFaults(metadata.type, source, release));
  }
  if (faults.length) throw new Error(`Foundry ${version} would not load ${folder}:\n- ${faults.join("\n- ")}`);

  const prefix = `systems/${manifest.id}/`;
  const fileAt = (url) => (url.startsWith(prefix) ? fileInside(folder, url.slice(prefix.length)) : null);
  return { folder, manifest, release, packs, fileAt };
}
