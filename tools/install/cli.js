#!/usr/bin/env node
// The package's `bin`. It ships beside dist/ and may import only Node, tools/install and tools/lib.
import os from "node:os";
import { parseArgs } from "node:util";
import { runCommand, UserError } from "../lib/errors.js";
import { DIST } from "../lib/project.js";
import { findSystemsFolder } from "./data-folder.js";
import { installSystem } from "./install.js";

const USAGE = `Installs Junk Horizon into Foundry VTT, as Data/systems/junk-horizon.

  junk-horizon [FOLDER]
  npm run install-system -- [FOLDER]

FOLDER is Foundry's user data folder, or its Data or Data/systems folder. Without it,
the installer uses FOUNDRY_VTT_DATA_PATH, or else the usual folder of this platform.`;

await runCommand(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { help: { type: "boolean", short: "h" } },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  if (positionals.length > 1) throw new UserError(`Give one folder, in quotes if its path has spaces.\n\n${USAGE}`);

  const machine = { platform: process.platform, env: process.env, home: os.homedir() };
  const { folder, version, replaced } = await installSystem(DIST, findSystemsFolder(positionals[0], machine));
  console.log(`Installed Junk Horizon ${version} in ${folder}${replaced ? `, in place of ${replaced}` : ""}.`);
  console.log("Restart Foundry, then choose Junk Horizon as the game system of a world.");
});
