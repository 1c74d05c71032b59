import path from "node:path";
import { UserError } from "./errors.js";
import { isRecord, listFiles, readJsonObject } from "./files.js";

/**
 * Merges the topic files in `<folder>/<language>/` into one table. Each namespace, such as `TYPES` or `JH.Card`,
 * must be in only one file, so that a phrase has one place to go.
 * @param {string} folder
 * @param {string} language
 */
export function readTranslations(folder, language) {
  /** @type {Record<string, unknown> & { JH: Record<string, unknown> }} */
  const table = { JH: {} };
  /** @type {Map<string, string>} */
  const fileOfNamespace = new Map();
  for (const name of listFiles(path.join(folder, language)).filter((each) => each.endsWith(".json"))) {
    const file = `${language}/${name}`;
    const { JH = {}, ...foundrys } = readJsonObject(path.join(folder, file));
    if (!isRecord(JH)) throw new UserError(`${file}: JH must be an object.`);
    for (const namespace of [...Object.keys(foundrys), ...Object.keys(JH).map((key) => `JH.${key}`)]) {
      const other = fileOfNamespace.get(namespace);
      if (other) throw new UserError(`${file}: ${namespace} is already in ${other}. Keep all its phrases in one file.`);
      fileOfNamespace.set(namespace, file);
    }
    Object.assign(table, foundrys);
    Object.assign(table.JH, JH);
  }
  return table;
}
