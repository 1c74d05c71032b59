import path from "node:path";
import semver from "semver";
import { expect, test } from "vitest";
import { readJsonObject } from "../../../tools/lib/files.js";
import { ROOT } from "../../../tools/lib/project.js";

const project = readJsonObject(path.join(ROOT, "package.json"));
const locked = Object.entries(readJsonObject(path.join(ROOT, "package-lock.json")).packages);

/** The names of the locked packages whose entry passes `check`. */
const packagesWhere = (check) =>
  locked.filter(([, entry]) => check(entry)).map(([folder]) => folder.split("node_modules/").at(-1));

// ESLint's cache pulls in packages that have moved to Node 22; `overrides` in package.json holds them back.
test("every locked package supports our oldest Node", () => {
  const oldest = semver.minVersion(project.engines.node);
  expect(packagesWhere(({ engines }) => engines?.node).length).toBeGreaterThan(100);
  expect(packagesWhere(({ engines }) => !semver.satisfies(oldest, engines?.node ?? "*"))).toEqual([]);
});

test("no locked package is deprecated", () => {
  expect(packagesWhere(({ deprecated }) => deprecated)).toEqual([]);
});

test("`allowScripts` allows or denies each install script", () => {
  const withScripts = packagesWhere(({ hasInstallScript }) => hasInstallScript);
  expect(withScripts.sort()).toEqual(Object.keys(project.allowScripts).sort());
});

test("the lockfile names no registry, so it installs from any mirror", () => {
  expect(packagesWhere(({ resolved }) => resolved)).toEqual([]);
});

test("every direct dependency is pinned to one version", () => {
  const loose = Object.entries(project.devDependencies).filter(([, spec]) => !semver.valid(spec.split("@").at(-1)));
  expect(loose).toEqual([]);
});
