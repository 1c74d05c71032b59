import { getProperty, setProperty } from "../common/objects.js";
import { OWNERSHIP_LEVELS, packLevel } from "../common/ownership.js";

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

export function indexOf(pack, fields = []) {
  return pack.documents.map((source) => {
    const row = {};
    for (const path of [...INDEX_FIELDS, ...fields]) {
      const value = getProperty(source, path);
      if (value !== undefined) setProperty(row, path, value);
    }
    return row;
  });
}

export function readablePack(system, name, user) {
  const pack = system.packs.find(({ metadata }) => metadata.name === name);
  if (!pack) throw new Error(`No pack "${name}"`);
  if (packLevel(pack.metadata, user) < OWNERSHIP_LEVELS.LIMITED) {
    throw new Error(`User ${user.name} lacks permission to read the pack "${name}"`);
  }
  return pack;
}
