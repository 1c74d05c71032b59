import fs from "node:fs";
import path from "node:path";
import { UserError } from "../lib/errors.js";
import { isFile, isFolder, readJsonObject } from "../lib/files.js";

/** @typedef {{ platform: string, env: NodeJS.ProcessEnv, home: string }} Machine */

const HOW_TO_NAME_IT = 'Give the installer the folder that Foundry\'s configuration shows as "User Data Path".';

/**
 * Foundry's Data/systems folder, which may not exist yet. Writes nothing.
 * @param {string | undefined} given The folder from the command line.
 * @param {Machine} machine
 */
export function findSystemsFolder(given, machine) {
  if (given !== undefined) return fromNamedFolder(given, "The folder", machine);
  const setting = machine.env.FOUNDRY_VTT_DATA_PATH;
  if (setting) return fromNamedFolder(setting, "FOUNDRY_VTT_DATA_PATH", machine);

  const places = usualPlaces(machine);
  const found = places.find(isUserDataFolder);
  if (found) return systemsIn(followDataPath(found));
  throw new UserError(`Can't find Foundry's user data folder. Looked in:\n  ${places.join("\n  ")}\n${HOW_TO_NAME_IT}`);
}

/** @param {Machine} machine */
function usualPlaces({ platform, env, home }) {
  if (platform === "win32") return [path.join(env.LOCALAPPDATA ?? path.join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [path.join(home, "Library", "Application Support", "FoundryVTT")];
  const parents = [env.XDG_DATA_HOME, path.join(home, ".local", "share"), home, "/local"];
  return [...new Set(parents.flatMap((parent) => (parent ? [path.join(parent, "FoundryVTT")] : [])))];
}

/**
 * @param {string} named
 * @param {string} label Where the name came from, for messages.
 * @param {Machine} machine
 */
function fromNamedFolder(named, label, { home }) {
  if (named.trim() === "") throw new UserError(`${label} is blank. ${HOW_TO_NAME_IT}`);
  // No shell expands a ~ inside quotes, and Windows never does.
  const folder = path.resolve(named.replace(/^~(?=$|[\\/])/, () => home));
  if (!isFolder(folder)) {
    const problem = fs.existsSync(folder) ? "is a file" : "does not exist";
    throw new UserError(`${label} ${folder} ${problem}. ${HOW_TO_NAME_IT}`);
  }
  // A named folder with data of its own wins over its dataPath, which may be a path inside a container.
  if (hasDataFolder(folder)) return systemsIn(folder);
  if (isUserDataFolder(folder)) return systemsIn(followDataPath(folder));
  if (path.basename(folder) === "systems") return folder;
  if (path.basename(folder) === "Data" || isFolder(path.join(folder, "systems"))) return path.join(folder, "systems");
  // An empty folder is accepted: it may be for a Foundry that has not run yet.
  if (fs.readdirSync(folder).length === 0) return systemsIn(folder);
  throw new UserError(`${label} ${folder} has no Data or systems folder, so it is not Foundry's. ${HOW_TO_NAME_IT}`);
}

/**
 * When the user moves the data folder, Foundry records the new path in the old folder's options.
 * @param {string} folder
 */
function followDataPath(folder) {
  const file = optionsIn(folder);
  const dataPath = isFile(file) ? readJsonObject(file).dataPath : undefined;
  if (typeof dataPath !== "string" || dataPath === "") return folder;
  const moved = path.resolve(folder, dataPath);
  if (!isFolder(moved)) throw new UserError(`${file} sets dataPath to ${moved}, which is missing. ${HOW_TO_NAME_IT}`);
  return moved;
}

/**
 * Compares the exact name: on Windows and macOS, an unrelated "data" would pass a plain check.
 * @param {string} folder
 */
function hasDataFolder(folder) {
  return isFolder(path.join(folder, "Data")) && fs.readdirSync(folder).includes("Data");
}

/** @param {string} folder */
const isUserDataFolder = (folder) => hasDataFolder(folder) || isFile(optionsIn(folder));

/** @param {string} folder */
const optionsIn = (folder) => path.join(folder, "Config", "options.json");

/** @param {string} folder */
const systemsIn = (folder) => path.join(folder, "Data", "systems");
