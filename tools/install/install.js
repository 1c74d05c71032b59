import fs from "node:fs";
import path from "node:path";
import { codeOf, messageOf, UserError } from "../lib/errors.js";
import { isFile, readJsonObject } from "../lib/files.js";
import { SYSTEM_ID } from "../lib/project.js";
import { replaceFolder } from "../lib/replace-folder.js";

const IN_USE_OR_FORBIDDEN = ["EACCES", "EBUSY", "EPERM"];

/**
 * Copies the built system into Foundry's systems folder, in place of any earlier copy.
 * @param {string} dist
 * @param {string} systems
 */
export async function installSystem(dist, systems) {
  const manifest = path.join(dist, "system.json");
  if (!isFile(manifest)) throw new UserError(`There is no built system in ${dist}. Run "npm run build" first.`);
  const version = String(readJsonObject(manifest).version);
  const folder = path.join(systems, SYSTEM_ID);
  try {
    const replaced = replaceableVersion(folder);
    await replaceFolder(folder, systems, (fresh) => {
      fs.cpSync(dist, fresh, { recursive: true });
    });
    return { folder, version, replaced };
  } catch (cause) {
    if (cause instanceof UserError) throw cause;
    const hint = IN_USE_OR_FORBIDDEN.includes(codeOf(cause))
      ? " Close Foundry, and check that you may write there."
      : "";
    throw new UserError(`Can't install into ${folder}: ${messageOf(cause)}\nNothing was replaced.${hint}`, { cause });
  }
}

/**
 * The version installed in `folder`, if any. Throws when the folder holds anything that isn't ours to delete.
 * @param {string} folder
 */
function replaceableVersion(folder) {
  const refuse = (/** @type {string} */ reason) =>
    new UserError(`Won't replace ${folder}: ${reason}. Move it away, then install again.`);
  const entry = fs.lstatSync(folder, { throwIfNoEntry: false });
  if (!entry) return undefined;
  if (entry.isSymbolicLink()) throw refuse(`it is a link to ${fs.readlinkSync(folder)}`);
  if (!entry.isDirectory()) throw refuse("it is a file");

  const names = fs.readdirSync(folder);
  if (names.length === 0) return undefined;
  // A checkout has our system.json too, and may hold somebody's work.
  if (names.includes(".git") || names.includes("package.json")) throw refuse("it is a source checkout");
  if (!names.includes("system.json")) throw refuse("it has no system.json, so it is not this system");
  let manifest;
  try {
    manifest = readJsonObject(path.join(folder, "system.json"));
  } catch {
    throw refuse("its system.json can't be read");
  }
  if (manifest.id !== SYSTEM_ID) throw refuse(`it holds another system, "${String(manifest.id)}"`);
  return String(manifest.version);
}
