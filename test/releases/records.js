// Each folder here is the record of one release: a world that it saved, the names that such a world may hold, and
// what it offered to macros and modules.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { UserError } from "../../tools/lib/errors.js";

const FOLDER = import.meta.dirname;
const WORLD_FILE = /^world-format-(\d+)\.json$/;

export function readRecords(root = FOLDER) {
  const folders = fs.readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map(({ name: release }) => {
    const read = (file) => fs.readFileSync(path.join(root, release, file), "utf8");
    const file = fs.readdirSync(path.join(root, release)).find((name) => WORLD_FILE.test(name));
    const lines = (file) => read(file).trim().split(/\r?\n/);
    return { release, saved: JSON.parse(read(file)), surface: lines("surface.txt"), names: lines("names.txt") };
  });
}

const isTagged = (release, cwd) =>
  spawnSync("git", ["rev-parse", "--verify", "--quiet", `refs/tags/v${release}`], { cwd }).status === 0;

/** Throws unless that release's record may be written. */
export function checkWritable(release, { replace = false, root = FOLDER } = {}) {
  if (!fs.existsSync(path.join(root, release))) return;
  if (isTagged(release, root))
    throw new UserError(`${release} has been released, as v${release}, so its record stays. Raise the version first.`);
  if (!replace)
    throw new UserError(`${release} has a record already. If it was never released: npm run freeze -- --replace`);
}

/** One document to a line, so that a change can be read. */
function worldText(saved) {
  const listed = (list) => (list.length ? `[\n${list.map((each) => JSON.stringify(each)).join(",\n")}\n]` : "[]");
  const entries = Object.entries(saved).map(
    ([key, value]) => `"${key}": ${Array.isArray(value) ? listed(value) : JSON.stringify(value)}`,
  );
  return `{\n${entries.join(",\n")}\n}\n`;
}

export function writeRecord(release, { saved, surface, names }, root = FOLDER) {
  const folder = path.join(root, release);
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder);
  const format = saved.settings["junk-horizon.dataFormat"];
  fs.writeFileSync(path.join(folder, `world-format-${format}.json`), worldText(saved));
  fs.writeFileSync(path.join(folder, "surface.txt"), `${surface.join("\n")}\n`);
  fs.writeFileSync(path.join(folder, "names.txt"), `${names.join("\n")}\n`);
  return folder;
}
