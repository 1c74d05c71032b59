import fs from "node:fs";
import path from "node:path";
import { messageOf, UserError } from "./errors.js";

/** @param {string} location */
export function isFolder(location) {
  return fs.existsSync(location) && fs.statSync(location).isDirectory();
}

/** @param {string} location */
export function isFile(location) {
  return fs.existsSync(location) && fs.statSync(location).isFile();
}

/**
 * Every file under a folder, sorted, as paths relative to it with forward slashes.
 * @param {string} folder
 * @returns {string[]}
 */
export function listFiles(folder) {
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => isFile(path.join(folder, name)))
    .map((name) => name.split(path.sep).join("/"))
    .sort();
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {string} file
 * @returns {Record<string, unknown>}
 */
export function readJsonObject(file) {
  /** @type {unknown} */
  let value;
  try {
    value = JSON.parse(fs.readFileSync(file, "utf8"));
  } catch (error) {
    throw new UserError(`Can't read ${file}: ${messageOf(error)}`, { cause: error });
  }
  if (!isRecord(value)) throw new UserError(`${file} must hold a JSON object.`);
  return value;
}
