import { Field } from "./field.ts";
import { LANGUAGES } from "./text.ts";

const DOCUMENT_NAMES = ["Item", "Actor", "RollTable", "JournalEntry"] as const;
export type DocumentName = (typeof DOCUMENT_NAMES)[number];

/** What the builder needs from system.json. */
export interface Manifest {
  id: string;
  version: string;
  subtypes: Record<"Item" | "Actor", string[]>;
  /** The kind of document that each source folder holds. */
  folders: Map<string, DocumentName>;
}

/** Reads system.json and insists that it lists one pack for each source folder and language, and no others. */
export async function readManifest(file: string, folders: readonly string[]): Promise<Manifest> {
  const manifest = await Field.read(file);
  const id = manifest.get("id").text();
  const packs = manifest.get("packs");
  const expected = folders.flatMap((folder) => LANGUAGES.map((language) => `${folder}-${language}`));

  const listed = new Map<string, Field>();
  for (const pack of packs.list()) {
    const name = pack.get("name").text();
    if (!expected.includes(name)) pack.fail(`"${name}" has no source folder`);
    if (listed.has(name)) pack.fail(`"${name}" is listed twice`);
    pack.get("path").oneOf([`packs/${name}`]);
    pack.get("system").oneOf([id]);
    listed.set(name, pack);
  }

  const documentNameOf = (folder: string): DocumentName => {
    const type = (name: string) => (listed.get(name) ?? packs.fail(`"${name}" is not listed`)).get("type");
    const documentName = type(`${folder}-${LANGUAGES[0]}`).oneOf(DOCUMENT_NAMES);
    for (const language of LANGUAGES) type(`${folder}-${language}`).oneOf([documentName]);
    return documentName;
  };
  const subtypesOf = (documentName: string) => Object.keys(manifest.get("documentTypes").get(documentName).record());

  return {
    id,
    version: manifest.get("version").text(),
    subtypes: { Item: subtypesOf("Item"), Actor: subtypesOf("Actor") },
    folders: new Map(folders.map((folder) => [folder, documentNameOf(folder)])),
  };
}
