import { getProperty, setProperty } from "./objects.js";

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

/** An index row is cut from the stored data: it is neither migrated nor given defaults. */
export function indexRow(source, fields = []) {
  const row = {};
  for (const path of [...INDEX_FIELDS, ...fields]) {
    const value = getProperty(source, path);
    if (value !== undefined) setProperty(row, path, value);
  }
  return row;
}

/** `configuration` is the core setting of that name. Only a world's own packs start unlocked. */
export const isLocked = ({ id, packageType }, configuration) => configuration?.[id]?.locked ?? packageType !== "world";
