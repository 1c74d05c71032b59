import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { embeddedIn, WORLD_COLLECTIONS } from "../common/hierarchy.js";

// Opening a LevelDB locks and rewrites it, so only a copy is ever opened.
async function readRecords(folder) {
  if (!existsSync(join(folder, "CURRENT"))) return new Map();
  const copy = mkdtempSync(join(tmpdir(), "host-pack-"));
  try {
    cpSync(folder, copy, { recursive: true });
    const database = new ClassicLevel(copy, { keyEncoding: "utf8", valueEncoding: "json" });
    const records = new Map(await database.iterator().all());
    await database.close();
    return records;
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

function withChildren(records, documentName, source, sublevel, ids) {
  for (const [childName, field] of Object.entries(embeddedIn(documentName))) {
    source[field] = (source[field] ?? []).map((id) => {
      const key = `!${sublevel}.${field}!${ids}.${id}`;
      if (!records.has(key)) throw new Error(`"${source.name}" refers to ${key}, which is not in its pack`);
      return withChildren(records, childName, records.get(key), `${sublevel}.${field}`, `${ids}.${id}`);
    });
  }
  if (documentName === "Token" && typeof source.delta === "string") {
    const [level, path] = [`${sublevel}.delta`, `${ids}.${source.delta}`];
    const delta = records.get(`!${level}!${path}`);
    if (!delta) throw new Error(`The delta of the token "${source.name}" is not in its pack`);
    source.delta = withChildren(records, "Actor", delta, level, path);
  }
  return source;
}

/** The documents of a compiled pack, with their embedded documents in place. A pack that is not there is empty. */
export async function readPack(folder, documentName) {
  const records = await readRecords(folder);
  const sublevel = WORLD_COLLECTIONS[documentName];
  if (!sublevel) throw new Error(`The host does not list packs of ${documentName} documents`);
  const documents = [];
  for (const [key, source] of records) {
    if (!key.startsWith(`!${sublevel}!`)) continue;
    if (key !== `!${sublevel}!${source._id}`) throw new Error(`"${source.name}" is stored under the wrong key ${key}`);
    documents.push(withChildren(records, documentName, source, sublevel, source._id));
  }
  return documents;
}
