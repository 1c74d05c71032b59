import fs from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { UserError } from "../../tools/lib/errors.js";
import { isFile } from "../../tools/lib/files.js";

export function allCaseFiles() {
  return fs
    .readdirSync(import.meta.dirname)
    .filter((name) => name.endsWith(".yml"))
    .sort()
    .map((name) => path.relative(process.cwd(), path.join(import.meta.dirname, name)));
}

/** The cases of a file as `{ file, name, data }`. Their contents are checked when they are played. */
export function loadCases(file) {
  if (!isFile(file)) throw new UserError(`There is no case file ${file}.`);
  let cases;
  try {
    cases = parse(fs.readFileSync(file, "utf8"));
  } catch (cause) {
    throw new UserError(`${file} is not valid YAML: ${cause.message}`, { cause });
  }
  if (!Array.isArray(cases) || cases.length === 0) throw new UserError(`${file} must be a list of one or more cases.`);
  return cases.map((data, index) => ({ file, name: String(data?.name ?? `case ${index + 1}`), data }));
}
