import path from "node:path";
import { pathToFileURL } from "node:url";
import { UserError } from "../lib/errors.js";
import { ROOT } from "../lib/project.js";
import { ensureChromium } from "./chromium.js";
import { ensureDependencies, INSTALLING } from "./dependencies.js";
import { isBuildFresh } from "./freshness.js";
import { ProgramFailed, runNode } from "./processes.js";
import { runStages } from "./stages.js";

/** @typedef {(args: string[]) => Promise<void>} Task */

// By URL, since some tasks run from another folder, where the name "tsx" would not resolve.
const TYPESCRIPT = ["--import", pathToFileURL(path.join(ROOT, "node_modules/tsx/dist/loader.mjs")).href];
const HOST = ["--experimental-vm-modules", "--disable-warning=ExperimentalWarning"];
// npm runs scripts from the project's root, but a path on the command line is relative to where it was typed.
const WHERE_TYPED = { cwd: process.env.INIT_CWD ?? process.cwd() };

/** @type {Task} */
const build = (args) => runNode([...TYPESCRIPT, "tools/build/cli.ts", ...args]);

async function ensureBuild() {
  if (!isBuildFresh(ROOT)) await build([]);
}

/** @type {Task} */
const lintImports = () => runNode(["tools/lint/cli.js"]);

/** @type {Task} */
async function lint(args) {
  try {
    await lintImports([]);
  } finally {
    // Also after a failure, so that one run reports everything.
    await runNode(["node_modules/eslint/bin/eslint.js", "--max-warnings=0", ...args]);
  }
}

/** @type {Task} */
async function typecheck(args) {
  // By path: both TypeScript packages claim the name `tsc`.
  for (const project of [".", "tools"]) await runNode(["node_modules/typescript7/bin/tsc", "-p", project, ...args]);
}

/**
 * Runs Vitest or Playwright. `--all` is ours, and reaches test/tiers.js through the environment.
 * @param {string[]} args
 */
function runTests(args) {
  const env = { ...process.env, JUNK_HORIZON_TESTS: args.includes("--all") ? "all" : "quick" };
  return runNode(
    args.filter((arg) => arg !== "--all"),
    { env },
  );
}

/** @type {Task} */
const unitTests = (args) => runTests(["node_modules/vitest/vitest.mjs", "run", ...args]);

/** @type {Task} */
const cases = (args) => runNode([...HOST, ...TYPESCRIPT, path.join(ROOT, "test/cases/cli.js"), ...args], WHERE_TYPED);

/** @type {Task} */
async function browserTests(args) {
  await ensureChromium();
  await runTests(["node_modules/@playwright/test/cli.js", "test", ...args]);
}

/**
 * @param {string} name
 * @param {Task} task
 * @param {string[]} [args]
 */
function stage(name, task, args = []) {
  const command = ["npm run", name, ...(args.length > 0 ? ["--", ...args] : [])].join(" ");
  return { name, command, run: () => task(args) };
}

/**
 * @param {{ all: boolean }} tier
 * @returns {Task}
 */
const checks =
  ({ all }) =>
  async (args) => {
    if (args.length > 0)
      throw new UserError("This takes no arguments. To pick tests, use test:unit, cases or test:e2e.");
    const flags = all ? ["--all"] : [];
    const built = [
      stage("typecheck", typecheck),
      stage("build", build),
      stage("cases", cases, all ? [] : ["--foundry", "14"]),
    ];
    await runStages([
      // ESLint keeps to one core, and prints nothing until it ends.
      [[stage("lint", lint)], [...built, stage("test:unit", unitTests, flags)]],
      [[stage("test:e2e", browserTests, flags)]],
    ]);
  };

/**
 * @param {Task} task
 * @returns {Task}
 */
const onBuild = (task) => async (args) => {
  await ensureBuild();
  await task(args);
};

/** @type {Record<string, Task>} */
const TASKS = {
  start: onBuild((args) => runNode([...HOST, "test/host/serve.js", ...args])),
  test: checks({ all: false }),
  "test:all": checks({ all: true }),
  build,
  package: onBuild((args) => runNode([...TYPESCRIPT, "tools/package/cli.ts", ...args])),
  "install-system": onBuild((args) => runNode([path.join(ROOT, "tools/install/cli.js"), ...args], WHERE_TYPED)),
  freeze: onBuild((args) => runNode([...HOST, ...TYPESCRIPT, "test/releases/freeze.js", ...args])),
  bench: onBuild(async (args) => {
    await ensureChromium();
    await runNode([...HOST, ...TYPESCRIPT, "bench/cli.js", ...args]);
  }),
  pictures: onBuild(async (args) => {
    await ensureChromium();
    await runNode(["test/e2e/pictures.js", ...args]);
  }),
  cases: onBuild(cases),
  lint,
  "lint:imports": lintImports,
  typecheck,
  format: (args) => runNode(["node_modules/prettier/bin/prettier.cjs", "--write", ...(args.length > 0 ? args : ["."])]),
  "test:unit": onBuild(unitTests),
  "test:e2e": onBuild(browserTests),
  "test:git-install": () => runNode([...TYPESCRIPT, "tools/package/try-git-install.ts"]),
  // npm runs this before it packs the project, also when it installs from a git URL.
  prepare: ensureBuild,
};

/**
 * @param {string} name
 * @param {string[]} args
 */
export async function runTask(name, args) {
  const task = Object.hasOwn(TASKS, name) ? TASKS[name] : undefined;
  if (!task) throw new UserError(`Unknown task "${name}". The tasks are: ${Object.keys(TASKS).join(", ")}.`);
  if (name === "prepare" && process.env[INSTALLING]) return;
  await ensureDependencies();
  try {
    await task(args);
  } catch (error) {
    if (!(error instanceof ProgramFailed)) throw error;
    process.exitCode = 1;
  }
}
