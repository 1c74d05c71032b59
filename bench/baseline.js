// Builds the commit that today's system is measured against.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { ProgramFailed, runNode } from "../tools/bootstrap/processes.js";
import { UserError } from "../tools/lib/errors.js";
import { ROOT } from "../tools/lib/project.js";
import { replaceFolder } from "../tools/lib/replace-folder.js";

/** The release that the goals for clicks refer to. */
export const RELEASED = "db07be6";

const BUILDS = path.join(ROOT, ".cache", "baselines");

/** Git's output, or null if it fails or is not installed. */
function git(root, ...args) {
  const { status, stdout } = spawnSync("git", args, { cwd: root, maxBuffer: Infinity });
  return status === 0 ? stdout : null;
}

const gitLine = (root, ...args) =>
  git(root, ...args)
    ?.toString()
    .trim();

/** The full hash of a commit, tag or branch of the repository at `root`. Throws a `UserError` that says how to get it. */
export function findCommit(name, root = ROOT) {
  // A source archive may have been unpacked inside some other repository, so the prefix must be empty.
  if (gitLine(root, "rev-parse", "--show-prefix") !== "")
    throw new UserError(`"clicks" builds ${name} from git, so it needs git and a clone. The other measures don't.`);
  const hash = gitLine(root, "rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`);
  if (hash) return hash;
  throw new UserError(
    gitLine(root, "rev-parse", "--is-shallow-repository") === "true"
      ? `This shallow clone lacks ${name}. Run "git fetch --unshallow", or name another commit with --against.`
      : `There is no commit "${name}" in this repository. Name another with --against.`,
  );
}

function checkOut(hash, folder) {
  const archive = git(ROOT, "archive", "--format=zip", "-0", hash);
  if (!archive) throw new UserError(`Git could not read the files of ${hash}.`);
  for (const [name, bytes] of Object.entries(unzipSync(archive))) {
    if (name.endsWith("/")) fs.mkdirSync(path.join(folder, name), { recursive: true });
    else fs.writeFileSync(path.join(folder, name), bytes);
  }
}

/** Builds with today's node_modules if that works, and otherwise installs the commit's own. */
async function buildIn(folder) {
  const link = path.join(folder, "node_modules");
  fs.symlinkSync(path.join(ROOT, "node_modules"), link, "junction");
  try {
    // Not through tools/run.js, whose `npm ci` would empty the linked folder.
    return await runNode(["--import", "tsx", "tools/build/cli.ts"], { cwd: folder });
  } catch (error) {
    if (!(error instanceof ProgramFailed)) throw error;
  } finally {
    fs.unlinkSync(link);
  }
  console.error("It does not build with today's packages, so it gets its own.");
  return runNode(["tools/run.js", "build"], { cwd: folder });
}

/** The folder of the system as built from that commit. It is built once, and kept in .cache/. */
export async function buildCommit(hash) {
  const system = path.join(BUILDS, hash);
  if (fs.existsSync(system)) return system;
  console.error(`Building ${hash.slice(0, 7)} to measure against...`);
  await replaceFolder(system, BUILDS, async (fresh) => {
    const source = `${fresh}-source`;
    fs.mkdirSync(source);
    checkOut(hash, source);
    await buildIn(source);
    fs.cpSync(path.join(source, "dist"), fresh, { recursive: true });
  });
  return system;
}
