import path from "node:path";
import { toDocument } from "./documents.ts";
import { withEmbedded } from "./entry.ts";
import { entryIcons, writeIcons } from "./icons.ts";
import { writePack } from "./level-db.ts";
import { readSource } from "./source.ts";
import { LANGUAGES } from "./text.ts";

export interface BuildOptions {
  /** The `packs` folder. The manifest is the system.json beside it. */
  source: string;
  /** The system's folder, which receives `packs/` and `icons/`. */
  dist: string;
}

/** Builds every compendium in every language, and the icons. A fault in the sources throws before any write. */
export async function buildPacks({ source, dist }: BuildOptions): Promise<void> {
  const { manifest, packs, icons } = await readSource(source);
  for (const [folder, entries] of packs) {
    for (const language of LANGUAGES) {
      const documents = entries.map((entry) => toDocument(entry, { manifest, language }));
      await writePack(path.join(dist, "packs", `${folder}-${language}`), documents);
    }
  }
  const entries = [...packs.values()].flat().flatMap(withEmbedded);
  await writeIcons([...entryIcons(entries), ...icons], dist);
}
