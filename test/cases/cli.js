// npm run cases -- [--foundry 13|14] [--only TEXT] [FILE...]
import { parseArgs } from "node:util";
import { runCommand, UserError } from "../../tools/lib/errors.js";
import { allCaseFiles, loadCases } from "./load.js";
import { playShared } from "./shards.js";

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

  const versions = foundry ? [foundry] : VERSIONS;
  for (const version of versions) console.log(`Playing on the stand-in host as v${version}...`);
  const plays = versions.flatMap((version) => cases.map(({ data }, index) => ({ version, index, data })));
  // A case counts once, and passes only if it passes in every mode.
  const failed = new Set();
  await playShared(plays, ({ version, index }, failure) => {
    const { file, name } = cases[index];
    failed.add(index);
    console.log(`FAIL [v${version}] ${file}: ${name}\n${failure.replace(/^/gm, "  ")}`);
  });
  console.log(`${cases.length - failed.size} passed, ${failed.size} failed`);
  if (failed.size > 0) process.exitCode = 1;
});
