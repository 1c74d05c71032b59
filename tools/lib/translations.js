import fs from "node:fs";
import path from "node:path";
import { UserError } from "./errors.js";
import { isRecord, readJsonObject } from "./files.js";

/**
 * One language's whole table: `<language>.json`, joined with each feature's `<feature>.<language>.json`.
 * @param {string} folder
 * @param {string} language
 */
export function readTranslations(folder, language) {
  const features = fs.readdirSync(folder).filter((name) => name.endsWith(`.${language}.json`));
  const whole = readJsonObject(path.join(folder, `${language}.json`));
  for (const name of features.sort()) join(whole, readJsonObject(path.join(folder, name)), `${name}: `);
  return whole;
}

/**
 * @param {Record<string, unknown>} whole
 * @param {Record<string, unknown>} part
 * @param {string} where
 */
function join(whole, part, where) {
  for (const [key, value] of Object.entries(part)) {
    const present = whole[key];
    if (present === undefined) whole[key] = value;
    else if (isRecord(present) && isRecord(value)) join(present, value, `${where}${key}.`);
    else throw new UserError(`${where}${key} is in another language file too.`);
  }
}
