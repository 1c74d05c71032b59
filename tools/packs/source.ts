import { readdir } from "node:fs/promises";
import path from "node:path";
import { crossCheck } from "./cross-checks.ts";
import { readEntry, withEmbedded, type Entry } from "./entry.ts";
import { Field, PackError } from "./field.ts";
import { readIconList, type Icon } from "./icons.ts";
import { withKit } from "./kits.ts";
import { readManifest, type DocumentName, type Manifest } from "./manifest.ts";

export interface Source {
  manifest: Manifest;
  /** The entries of each folder, in the order of their file names. */
  packs: Map<string, Entry[]>;
  /** The icons that belong to no entry. */
  icons: Icon[];
}

const ICON_LIST = "icons.yml";

/** Reads and checks a whole source folder, with the system.json beside it. Writes nothing. */
export async function readSource(directory: string): Promise<Source> {
  const children = await visibleChildren(directory);
  const stray = children.find((child) => !child.isDirectory() && child.name !== ICON_LIST);
  if (stray) throw new PackError(path.join(directory, stray.name), "an entry belongs in a pack's folder");
  const folders = children.filter((child) => child.isDirectory()).map((child) => child.name);
  const manifest = await readManifest(path.join(directory, "..", "system.json"), folders);

  const packs = new Map<string, Entry[]>();
  for (const [folder, documentName] of manifest.folders) {
    packs.set(folder, await readFolder(path.join(directory, folder), documentName, manifest));
  }

  const entries = [...packs.values()].flat();
  const items = entries.filter((entry) => entry.documentName === "Item");
  crossCheck(entries.flatMap(withEmbedded), new Set(items.map((item) => item.identifier)));
  const byIdentifier = new Map(items.map((item) => [item.identifier, item]));
  for (const [folder, own] of packs)
    packs.set(
      folder,
      own.map((entry) => withKit(entry, byIdentifier)),
    );
  return { manifest, packs, icons: readIconList(await Field.read(path.join(directory, ICON_LIST))) };
}

async function readFolder(directory: string, documentName: DocumentName, manifest: Manifest): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const { name } of await visibleChildren(directory)) {
    const field = await Field.read(path.join(directory, name));
    const entry = readEntry(field, documentName, manifest);
    if (name !== `${entry.identifier}.yml`) field.fail(`the file must be named ${entry.identifier}.yml`);
    entries.push(entry);
  }
  return entries;
}

async function visibleChildren(directory: string) {
  const children = await readdir(directory, { withFileTypes: true });
  return children.filter(({ name }) => !name.startsWith(".")).sort((a, b) => (a.name < b.name ? -1 : 1));
}
