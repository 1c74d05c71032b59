import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { installSystem } from "../../../tools/install/install.js";
import { readFiles, tempFolder } from "./folders.js";

const OLD = { "junk-horizon/system.json": { id: "junk-horizon", version: "1" }, "junk-horizon/stale.css": "" };
const newBuild = () => tempFolder({ "system.json": { id: "junk-horizon", version: "2" }, "lang/en.json": "{}" });
const failure = (code) => Object.assign(new Error(code), { code });

afterEach(() => vi.restoreAllMocks());

it("creates the systems folder when Foundry has not yet", async () => {
  const [dist, systems] = [newBuild(), path.join(tempFolder(), "Data/systems")];
  const { folder, replaced } = await installSystem(dist, systems);
  expect(replaced).toBeUndefined();
  expect(readFiles(folder)).toEqual(readFiles(dist));
});

it("replaces an old install whole, and nothing beside it", async () => {
  const [dist, systems] = [newBuild(), tempFolder({ ...OLD, "other/system.json": "theirs" })];
  expect(await installSystem(dist, systems)).toMatchObject({ version: "2", replaced: "1" });
  expect(readFiles(path.join(systems, "junk-horizon"))).toEqual(readFiles(dist));
  expect(readFiles(path.join(systems, "other"))).toEqual({ "system.json": "theirs" });
  expect(fs.readdirSync(systems).sort()).toEqual(["junk-horizon", "other"]);
});

it.each([
  [{ "junk-horizon/notes.txt": "mine" }, /has no system\.json/],
  [{ "junk-horizon/system.json": { id: "other" } }, /another system, "other"/],
  [{ "junk-horizon/system.json": "{" }, /can't be read/],
  [{ ...OLD, "junk-horizon/.git/HEAD": "" }, /source checkout/],
  [{ "junk-horizon": "text" }, /is a file/],
])("refuses to delete %j", async (files, message) => {
  const systems = tempFolder(files);
  const before = readFiles(systems);
  await expect(installSystem(newBuild(), systems)).rejects.toThrow(message);
  expect(readFiles(systems)).toEqual(before);
});

it("refuses to replace a link", async () => {
  const [linked, systems] = [newBuild(), tempFolder()];
  fs.symlinkSync(linked, path.join(systems, "junk-horizon"), "junction");
  await expect(installSystem(newBuild(), systems)).rejects.toThrow(/is a link/);
  expect(fs.realpathSync(path.join(systems, "junk-horizon"))).toBe(linked);
});

it.each([
  ["the disk fills up", "cpSync", () => true, "ENOSPC", /ENOSPC\nNothing was replaced/],
  ["Foundry holds the old files", "renameSync", (from) => from.endsWith("junk-horizon"), "EBUSY", /Close Foundry/],
  ["the new files can't be moved in", "renameSync", (from) => from.endsWith("new"), "EPERM", /Nothing was replaced/],
])("keeps the old install when %s", async (_name, method, fails, code, message) => {
  const [dist, systems] = [newBuild(), tempFolder(OLD)];
  const before = readFiles(systems);
  const real = fs[method];
  vi.spyOn(fs, method).mockImplementation((from, ...rest) => {
    if (fails(from)) throw failure(code);
    return real(from, ...rest);
  });
  await expect(installSystem(dist, systems)).rejects.toThrow(message);
  expect(readFiles(systems)).toEqual(before);
  expect(fs.readdirSync(systems)).toEqual(["junk-horizon"]);
});

it("says when there is no build", async () => {
  await expect(installSystem(tempFolder(), tempFolder())).rejects.toThrow(/npm run build/);
});
