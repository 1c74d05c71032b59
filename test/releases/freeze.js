// `npm run freeze`: records this version, so that the tests hold every later one to it.
import path from "node:path";
import { parseArgs } from "node:util";
import { runCommand } from "../../tools/lib/errors.js";
import { readJsonObject } from "../../tools/lib/files.js";
import { ROOT } from "../../tools/lib/project.js";
import { checkWritable, writeRecord } from "./records.js";
import { survey } from "./surface.js";

await runCommand(async () => {
  const { values } = parseArgs({ options: { replace: { type: "boolean" } } });
  const { version } = readJsonObject(path.join(ROOT, "package.json"));
  checkWritable(version, values);
  const folder = writeRecord(version, await survey());
  console.log(`Recorded ${version} in ${path.relative(ROOT, folder)}. Commit that folder.`);
});
