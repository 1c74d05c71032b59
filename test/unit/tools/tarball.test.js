import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { npmCommand } from "../../../tools/bootstrap/processes.js";
import { checkManifestFiles } from "../../../tools/build/manifest.ts";
import { listFiles } from "../../../tools/lib/files.js";
import { DIST, ROOT } from "../../../tools/lib/project.js";
import { tempFolder } from "./folders.js";

function npm(cwd, ...words) {
  const { command, args, shell } = npmCommand(words);
  return spawnSync(command, args, { cwd, shell, encoding: "utf8" });
}

it("installs the whole system from an npm pack tarball, outside the checkout", () => {
  const outside = tempFolder({ "package.json": {}, "vtt/Data/": "" });
  // Without scripts, since a rebuild would swap dist/ under the other tests.
  expect(npm(ROOT, "pack", "--ignore-scripts", "--pack-destination", outside)).toMatchObject({ status: 0 });
  const tarball = fs.readdirSync(outside).find((name) => name.endsWith(".tgz"));
  expect(npm(outside, "install", "--offline", "--no-audit", `./${tarball}`)).toMatchObject({ status: 0 });

  const installer = (folder) => npm(outside, "exec", "--offline", "--", "junk-horizon", folder);
  expect(installer("typo")).toMatchObject({ status: 1, stderr: expect.stringContaining("does not exist") });
  expect(installer("vtt")).toMatchObject({ status: 0, stdout: expect.stringContaining("Installed Junk Horizon") });

  const installed = path.join(outside, "vtt/Data/systems/junk-horizon");
  expect(listFiles(installed)).toEqual(listFiles(DIST));
  expect(() => checkManifestFiles(installed)).not.toThrow();
});
