// npm run cases -- [--foundry 13|14] [--only TEXT] [FILE...]
import { parseArgs } from "node:util";
import { runCommand, UserError } from "../../tools/lib/errors.js";
import { startWorld } from "../host/index.js";
import { allCaseFiles, loadCases } from "./load.js";
import { CasePlayer } from "./player.js";

const VERSIONS = ["13", "14"];

await runCommand(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { foundry: { type: "string" }, only: { type: "string" } },
  });
  const { foundry, only = "" } = values;
  if (foundry !== undefined && !VERSIONS.includes(foundry)) {
    throw new UserError(`--foundry must be ${VERSIONS.join(" or ")}, not "${foundry}".`);
  }
  const cases = (positionals.length > 0 ? positionals : allCaseFiles())
    .flatMap(loadCases)
    .filter(({ name }) => name.toLowerCase().includes(only.toLowerCase()));
  if (cases.length === 0) throw new UserError(`No case has "${only}" in its name.`);

  // A case counts once, and passes only if it passes in every mode.
  const failed = new Set();
  for (const version of foundry ? [foundry] : VERSIONS) {
    for (const each of await playAll(cases, version)) failed.add(each);
  }
  console.log(`${cases.length - failed.size} passed, ${failed.size} failed`);
  if (failed.size > 0) process.exitCode = 1;
});

/** Prints each failure as it happens, and resolves to the cases that failed. */
async function playAll(cases, version) {
  console.log(`Playing on the stand-in host as v${version}...`);
  const player = new CasePlayer(() => startWorld({ version: Number(version) }));
  const failed = [];
  try {
    for (const each of cases) {
      const failure = await player.play(each.data);
      if (failure === undefined) continue;
      failed.push(each);
      console.log(`FAIL [v${version}] ${each.file}: ${each.name}\n${failure.replace(/^/gm, "  ")}`);
    }
  } finally {
    await player.close();
  }
  return failed;
}
