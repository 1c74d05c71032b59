import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { findChromium } from "../../../tools/bootstrap/chromium.js";
import { hasDependencies } from "../../../tools/bootstrap/dependencies.js";
import { isBuildFresh } from "../../../tools/bootstrap/freshness.js";
import { ROOT } from "../../../tools/lib/project.js";
import { tempFolder } from "./folders.js";

it("loads with no node_modules", () => {
  const clone = tempFolder({ "package.json": { type: "module" } });
  fs.cpSync(path.join(ROOT, "tools"), path.join(clone, "tools"), { recursive: true });
  const result = spawnSync(process.execPath, ["tools/run.js", "dance"], { cwd: clone, encoding: "utf8" });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Unknown task "dance"/) });
});

describe("dependencies", () => {
  const packages = { "": {}, "node_modules/a": { version: "2" }, "node_modules/b": { version: "1", optional: true } };
  const finished = { "node_modules/.package-lock.json": {} };
  it.each([
    [
      "complete but for another platform's package",
      { ...finished, "node_modules/a/package.json": { version: "2" } },
      true,
    ],
    ["absent", {}, false],
    ["incomplete", finished, false],
    ["out of date", { ...finished, "node_modules/a/package.json": { version: "1" } }, false],
    ["interrupted", { "node_modules/a/package.json": { version: "2" } }, false],
  ])("tells an install that is %s", (_name, files, expected) => {
    expect(hasDependencies(tempFolder({ "package-lock.json": { packages }, ...files }))).toBe(expected);
  });
});

describe("freshness", () => {
  function builtProject() {
    const root = tempFolder({ "src/main.ts": "", "dist/system.json": "" });
    for (const name of ["src/main.ts", "src"]) fs.utimesSync(path.join(root, name), 1000, 1000);
    fs.utimesSync(path.join(root, "dist/system.json"), 2000, 2000);
    return root;
  }

  it.each([
    ["a source is edited", (root) => fs.writeFileSync(path.join(root, "src/main.ts"), "1")],
    ["a source is deleted", (root) => fs.rmSync(path.join(root, "src/main.ts"))],
    ["the build is deleted", (root) => fs.rmSync(path.join(root, "dist"), { recursive: true })],
  ])("wants a build after %s", (_name, change) => {
    const root = builtProject();
    expect(isBuildFresh(root)).toBe(true);
    change(root);
    expect(isBuildFresh(root)).toBe(false);
  });
});

describe("finding a browser", () => {
  it("prefers CHROMIUM_PATH to PATH", () => {
    const folder = tempFolder({ mine: "", "bin/google-chrome": "" });
    const env = { PATH: path.join(folder, "bin") };
    expect(findChromium(env, "linux")).toBe(path.join(folder, "bin/google-chrome"));
    expect(findChromium({ ...env, CHROMIUM_PATH: path.join(folder, "mine") }, "linux")).toBe(path.join(folder, "mine"));
  });

  it("looks in the usual place on Windows", () => {
    const chrome = "Google/Chrome/Application/chrome.exe";
    const folder = tempFolder({ [chrome]: "" });
    expect(findChromium({ PROGRAMFILES: folder }, "win32")).toBe(path.join(folder, chrome));
    expect(findChromium({}, "win32")).toBeUndefined();
  });

  it("refuses a CHROMIUM_PATH that names nothing", () => {
    expect(() => findChromium({ CHROMIUM_PATH: path.join(tempFolder(), "typo") })).toThrow(/CHROMIUM_PATH/);
  });
});
