import fs from "node:fs";
import path from "node:path";
import { codeOf, messageOf, UserError } from "./errors.js";

/**
 * Calls `fill` to write a new folder, then swaps it for `target`. On a failure, `target` is unchanged.
 * @param {string} target
 * @param {string} scratchParent Must be on the same volume as `target`, since the swap is two renames.
 * @param {(folder: string) => void | Promise<void>} fill
 */
export async function replaceFolder(target, scratchParent, fill) {
  fs.mkdirSync(scratchParent, { recursive: true });
  const scratch = fs.mkdtempSync(path.join(scratchParent, `.${path.basename(target)}-`));
  const fresh = path.join(scratch, "new");
  const old = path.join(scratch, "old");
  try {
    fs.mkdirSync(fresh);
    await fill(fresh);
    moveIfPresent(target, old);
    fs.renameSync(fresh, target);
  } catch (error) {
    // If this throws too, the scratch folder stays: it then holds the only copy.
    putBack(old, target);
    remove(scratch);
    throw error;
  }
  remove(scratch);
}

/**
 * @param {string} from
 * @param {string} to
 */
function moveIfPresent(from, to) {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
  }
}

/**
 * @param {string} old
 * @param {string} target
 */
function putBack(old, target) {
  if (!fs.existsSync(old) || fs.existsSync(target)) return;
  try {
    fs.renameSync(old, target);
  } catch (error) {
    throw new UserError(`Can't restore ${target} (${messageOf(error)}). Its contents are in ${old}.`, { cause: error });
  }
}

/** @param {string} scratch */
function remove(scratch) {
  try {
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  } catch (error) {
    console.warn(`Can't remove the temporary folder ${scratch}: ${messageOf(error)}`);
  }
}
