import { z } from "zod";
import { Location } from "./location.ts";
import { parse, readYaml } from "./parse.ts";
import { mapping, text } from "./schemas.ts";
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

const manifestSchema = z.object({
  id: text,
  version: text,
  documentTypes: z.object({ Item: mapping, Actor: mapping }),
  packs: z.array(z.object({ name: text, path: text, system: text, type: z.enum(DOCUMENT_NAMES) })),
});

/** Reads system.json, and fails unless it lists one pack for each source folder and language, and no others. */
export async function readManifest(file: string, folders: readonly string[]): Promise<Manifest> {
  const location = new Location(file);
  const { id, version, documentTypes, packs } = parse(manifestSchema, await readYaml(location), location);
  const expected = folders.flatMap((folder) => LANGUAGES.map((language) => `${folder}-${language}`));

  const listed = new Map<string, { type: DocumentName; location: Location }>();
  for (const [index, pack] of packs.entries()) {
    const { name, type } = pack;
    const at = location.at("packs", index);
    if (!expected.includes(name)) at.fail(`"${name}" has no source folder`);
    if (listed.has(name)) at.fail(`"${name}" is listed twice`);
    parse(z.object({ path: z.literal(`packs/${name}`), system: z.literal(id) }), pack, at);
    listed.set(name, { type, location: at });
  }

  const packNamed = (name: string) => listed.get(name) ?? location.at("packs").fail(`"${name}" is not listed`);
  const documentNameOf = (folder: string): DocumentName => {
    const { type } = packNamed(`${folder}-${LANGUAGES[0]}`);
    for (const pack of LANGUAGES.map((language) => packNamed(`${folder}-${language}`)))
      parse(z.literal(type), pack.type, pack.location.at("type"));
    return type;
  };

  return {
    id,
    version,
    subtypes: { Item: Object.keys(documentTypes.Item), Actor: Object.keys(documentTypes.Actor) },
    folders: new Map(folders.map((folder) => [folder, documentNameOf(folder)])),
  };
}
