import path from "node:path";
import { describe, expect, it } from "vitest";
import { findSystemsFolder } from "../../../tools/install/data-folder.js";
import { tempFolder, writeFiles } from "./folders.js";

const machine = (home, platform = "linux", env = {}) => ({ home, platform, env });

describe("with no folder given", () => {
  it.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
  ])("finds the usual folder on %s: %s", (platform, usual) => {
    const home = tempFolder({ [`${usual}/Data/`]: "" });
    expect(findSystemsFolder(undefined, machine(home, platform))).toBe(path.join(home, usual, "Data/systems"));
  });

  it.each([
    ["win32", "LOCALAPPDATA"],
    ["linux", "XDG_DATA_HOME"],
  ])("on %s, honours %s", (platform, variable) => {
    const home = tempFolder({ "other/FoundryVTT/Data/": "" });
    const found = findSystemsFolder(undefined, machine(home, platform, { [variable]: path.join(home, "other") }));
    expect(found).toBe(path.join(home, "other/FoundryVTT/Data/systems"));
  });

  it("follows dataPath away from a folder that still has old data", () => {
    const home = tempFolder({ "FoundryVTT/Data/systems/": "", "moved/Data/": "" });
    writeFiles(home, { "FoundryVTT/Config/options.json": { dataPath: path.join(home, "moved") } });
    expect(findSystemsFolder(undefined, machine(home))).toBe(path.join(home, "moved/Data/systems"));
  });

  it("prefers FOUNDRY_VTT_DATA_PATH to the usual folder", () => {
    const home = tempFolder({ "FoundryVTT/Data/": "", "server/Data/": "" });
    const env = { FOUNDRY_VTT_DATA_PATH: path.join(home, "server") };
    expect(findSystemsFolder(undefined, machine(home, "linux", env))).toBe(path.join(home, "server/Data/systems"));
  });

  it("does not fall back when FOUNDRY_VTT_DATA_PATH is wrong", () => {
    const home = tempFolder({ "FoundryVTT/Data/": "" });
    const env = { FOUNDRY_VTT_DATA_PATH: path.join(home, "typo") };
    expect(() => findSystemsFolder(undefined, machine(home, "linux", env))).toThrow(/DATA_PATH .*typo does not exist/);
  });

  it.each([
    [{ dataPath: "unplugged" }, /sets dataPath to .*unplugged, which is missing/],
    ["{ broken", /Can't read .*options\.json/],
  ])("stops at options.json of %j", (options, message) => {
    const home = tempFolder({ "FoundryVTT/Data/": "", "FoundryVTT/Config/options.json": options });
    expect(() => findSystemsFolder(undefined, machine(home))).toThrow(message);
  });

  it("says where it looked", () => {
    const home = tempFolder();
    expect(() => findSystemsFolder(undefined, machine(home, "darwin"))).toThrow(
      `Looked in:\n  ${path.join(home, "Library/Application Support/FoundryVTT")}`,
    );
  });
});

describe("with a folder given", () => {
  it.each(["vtt", "vtt/Data", "vtt/Data/systems", "vtt/Data/systems/"])("accepts %s", (given) => {
    const home = tempFolder({ "vtt/Data/systems/": "" });
    expect(findSystemsFolder(path.join(home, given), machine(home))).toBe(path.join(home, "vtt/Data/systems"));
  });

  it("accepts an empty folder, and expands ~", () => {
    const home = tempFolder({ "vtt/": "" });
    expect(findSystemsFolder("~/vtt", machine(home))).toBe(path.join(home, "vtt/Data/systems"));
  });

  it("follows its dataPath only when it has no data of its own", () => {
    const home = tempFolder({ "moved/Data/": "" });
    writeFiles(home, { "vtt/Config/options.json": { dataPath: path.join(home, "moved") } });
    expect(findSystemsFolder("~/vtt", machine(home))).toBe(path.join(home, "moved/Data/systems"));
    writeFiles(home, { "vtt/Data/": "" });
    expect(findSystemsFolder("~/vtt", machine(home))).toBe(path.join(home, "vtt/Data/systems"));
  });

  it.each([
    ["~/nowhere", /does not exist/],
    ["~/photos/cat.jpg", /is a file/],
    ["~/photos", /is not Foundry's/],
    ["", /is blank/],
  ])("refuses %j", (given, message) => {
    expect(() => findSystemsFolder(given, machine(tempFolder({ "photos/cat.jpg": "" })))).toThrow(message);
  });
});
