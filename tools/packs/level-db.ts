import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import type { PackDocument } from "./documents.ts";
import { Location } from "./location.ts";

/** Replaces the pack in `directory`, and reads it back to see that the compiler dropped nothing. */
export async function writePack(directory: string, documents: readonly PackDocument[]): Promise<void> {
  await rm(directory, { recursive: true, force: true });
  await inScratchFolder(async (scratch) => {
    for (const document of documents) {
      await writeFile(path.join(scratch, `${document._id}.json`), JSON.stringify(document));
    }
    const compiled = path.join(scratch, "compiled");
    await compilePack(scratch, compiled);
    await copyUncompressed(compiled, directory);
  });
  const [written, found] = [count(documents), count(await readPack(directory))];
  if (found !== written) new Location(directory).fail(`holds ${found} documents instead of ${written}`);
  for (const diary of ["LOG", "LOG.old"]) await rm(path.join(directory, diary), { force: true });
}

/** LevelDB reads blocks with or without its own compression, and the zip packs plain ones into half the room. */
async function copyUncompressed(from: string, to: string): Promise<void> {
  const [source, copy] = [new ClassicLevel(from), new ClassicLevel(to, { compression: false })];
  try {
    const records = await source.iterator().all();
    await copy.batch(records.map(([key, value]) => ({ type: "put", key, value })));
    // Every key starts with "!". Until it is compacted, a record is only in the write log.
    await copy.compactRange("!", "~");
  } finally {
    await Promise.all([source.close(), copy.close()]);
  }
}

/** The documents of a compiled pack, with their embedded documents in place. */
export async function readPack(directory: string): Promise<PackDocument[]> {
  const documents: PackDocument[] = [];
  const transformEntry = (document: Record<string, unknown>) => {
    documents.push(document as PackDocument);
    return false as const;
  };
  await inScratchFolder((scratch) => extractPack(directory, scratch, { transformEntry }));
  return documents;
}

function count(documents: readonly PackDocument[]): number {
  const embedded = documents.flatMap(({ items, results, pages }) => items ?? results ?? pages ?? []);
  return documents.length + embedded.length;
}

async function inScratchFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(path.join(tmpdir(), "junk-horizon-pack-"));
  try {
    await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
