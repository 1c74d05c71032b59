import path from "node:path";
import { type PackDocument, toDocument } from "./documents.ts";
import { withEmbedded } from "./entry.ts";
import { entryIcons, writeIcons } from "./icons.ts";
import { toJournalDocument } from "./journal-documents.ts";
import { writePack } from "./level-db.ts";
import { translatorOf } from "./phrases.ts";
import { readSource } from "./source.ts";
import { LANGUAGES } from "./text.ts";

export interface BuildOptions {
  /** The `packs` folder. The manifest and `lang/` are beside it. */
  source: string;
  /** The system's folder, which receives `packs/` and `icons/`. */
  dist: string;
}

/** Builds every compendium in every language, and the icons. A mistake in the sources throws before any write. */
export async function buildPacks({ source, dist }: BuildOptions): Promise<void> {
  const read = await readSource(source);
  const { manifest, packs, journals, icons } = read;
  const compiled = new Map<string, PackDocument[]>();
  for (const language of LANGUAGES) {
    const edition = { manifest, language };
    const t = translatorOf(path.join(source, "..", "lang"), language);
    for (const [folder, entries] of packs)
      compiled.set(
        `${folder}-${language}`,
        entries.map((entry) => toDocument(entry, edition)),
      );
    for (const [folder, guides] of journals)
      compiled.set(
        `${folder}-${language}`,
        guides.map((guide) => toJournalDocument(guide, read, edition, t)),
      );
  }
  for (const [name, documents] of compiled) await writePack(path.join(dist, "packs", name), documents);
  const entries = [...packs.values()].flat().flatMap(withEmbedded);
  await writeIcons([...entryIcons(entries), ...icons], dist);
}
