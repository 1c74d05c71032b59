import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { UserError } from "../lib/errors.js";
import { isFile, listFiles, readJsonObject } from "../lib/files.js";
import { SYSTEM_ID } from "../lib/project.js";

export const ARCHIVE = `${SYSTEM_ID}.zip`;

export interface ReleaseUrls {
  manifest: string;
  download: string;
}

function folderUrl(base: string): string {
  const url = URL.canParse(base) ? new URL(base) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new UserError(`The base URL must start with https:// or http://, but it is "${base}".`);
  }
  if (url.search || url.hash || url.username || url.password) {
    throw new UserError("The base URL must be a plain folder address, with no query, fragment or password.");
  }
  if (/\.(json|zip)$/i.test(url.pathname)) {
    throw new UserError(`The base URL must name the folder that will hold the release, but "${base}" names a file.`);
  }
  return url.origin + url.pathname.replace(/\/+$/, "");
}

/**
 * The addresses of the two release files, once they are published under `base`. Foundry looks for updates at
 * `manifest`, so where each release has a folder of its own, `latest` is the one that always has the newest.
 */
export function releaseUrls(base: string, latest = base): ReleaseUrls {
  return { manifest: `${folderUrl(latest)}/system.json`, download: `${folderUrl(base)}/${ARCHIVE}` };
}

/** Fails unless the tag names the project's version, and test/releases/ has this release's record. */
export function checkTag(tag: string, root: string): void {
  const version = String(readJsonObject(path.join(root, "system.json")).version);
  if (tag !== `v${version}`) throw new UserError(`The tag is ${tag}, but system.json has version ${version}.`);
  if (!isFile(path.join(root, "test", "releases", version, "surface.txt")))
    throw new UserError(`${version} has no record in test/releases/. Run npm run freeze, commit, and tag that commit.`);
}

/** Writes the archive of `dist` and, beside it, the same manifest that the archive holds. */
export function writeRelease(dist: string, release: string, urls?: ReleaseUrls): void {
  const manifest = `${JSON.stringify({ ...readJsonObject(path.join(dist, "system.json")), ...urls }, null, 2)}\n`;
  const files = Object.fromEntries(listFiles(dist).map((file) => [file, fs.readFileSync(path.join(dist, file))]));
  const archive = zipSync({ ...files, "system.json": Buffer.from(manifest) }, { level: 9 });
  fs.mkdirSync(release, { recursive: true });
  fs.writeFileSync(path.join(release, ARCHIVE), archive);
  fs.writeFileSync(path.join(release, "system.json"), manifest);
}
