import { readdir } from "node:fs/promises";
import path from "node:path";
import { checkUnique, crossCheck } from "./cross-checks.ts";
import { entrySchemas, readEntry, withEmbedded, type Entry } from "./entry.ts";
import { readIconList, type Icon } from "./icons.ts";
import { type Journal, readJournal } from "./journals.ts";
import { withKit } from "./kits.ts";
import { Location } from "./location.ts";
import { readManifest, type Manifest } from "./manifest.ts";
import { readYaml } from "./parse.ts";

export interface Source {
  manifest: Manifest;
  /** The entries of each folder, in the order of their file names. */
  packs: Map<string, Entry[]>;
  journals: Map<string, Journal[]>;
  /** The icons that belong to no entry. */
  icons: Icon[];
}

const ICON_LIST = "icons.yml";

/** Reads and checks a whole source folder, with the system.json beside it. Writes nothing. */
export async function readSource(directory: string): Promise<Source> {
  const children = await visibleChildren(directory);
  const stray = children.find((child) => !child.isDirectory() && child.name !== ICON_LIST);
  if (stray) new Location(path.join(directory, stray.name)).fail("an entry belongs in a pack's folder");
  const folders = children.filter((child) => child.isDirectory()).map((child) => child.name);
  const manifest = await readManifest(path.join(directory, "..", "system.json"), folders);

  const schemas = entrySchemas(manifest);
  const packs = new Map<string, Entry[]>();
  const journals = new Map<string, Journal[]>();
  for (const [folder, documentName] of manifest.folders) {
    const where = path.join(directory, folder);
    if (documentName === "JournalEntry") journals.set(folder, await readFolder(where, readJournal));
    else
      packs.set(
        folder,
        await readFolder(where, (value, location) => readEntry(value, location, documentName, schemas)),
      );
  }

  const entries = [...packs.values()].flat();
  const items = entries.filter((entry) => entry.documentName === "Item");
  crossCheck(entries.flatMap(withEmbedded), new Set(items.map((item) => item.identifier)));
  const guides = [...journals.values()].flat();
  checkUnique("id", [...guides, ...guides.flatMap(({ pages }) => pages)]);
  checkUnique("identifier", [...entries, ...guides]);
  const byIdentifier = new Map(entries.map((entry) => [entry.identifier, entry]));
  for (const [folder, own] of packs)
    packs.set(
      folder,
      own.map((entry) => withKit(entry, byIdentifier)),
    );
  return { manifest, packs, journals, icons: await readIconList(path.join(directory, ICON_LIST)) };
}

async function readFolder<T extends { identifier: string }>(
  directory: string,
  read: (value: unknown, location: Location) => T,
): Promise<T[]> {
  const entries: T[] = [];
  for (const { name } of await visibleChildren(directory)) {
    const location = new Location(path.join(directory, name));
    const entry = read(await readYaml(location), location);
    if (name !== `${entry.identifier}.yml`) location.fail(`the file must be named ${entry.identifier}.yml`);
    entries.push(entry);
  }
  return entries;
}

async function visibleChildren(directory: string) {
  const children = await readdir(directory, { withFileTypes: true });
  return children.filter(({ name }) => !name.startsWith(".")).sort((a, b) => (a.name < b.name ? -1 : 1));
}
