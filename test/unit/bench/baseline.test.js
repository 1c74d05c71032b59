import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findCommit } from "../../../bench/baseline.js";
import { isOurs } from "../../../bench/profile.js";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "junk-horizon-baseline-"));
const [whole, shallow] = ["whole", "shallow"].map((name) => path.join(scratch, name));
const SETTINGS = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false", "tag.gpgsign=false"];

const git = (cwd, ...args) =>
  execFileSync("git", [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args], { cwd, encoding: "utf8" }).trim();

let first;

beforeAll(() => {
  git(scratch, "init", "-q", whole);
  git(whole, "commit", "-q", "--allow-empty", "-m", "First");
  git(whole, "tag", "v1");
  first = git(whole, "rev-parse", "HEAD");
  git(whole, "commit", "-q", "--allow-empty", "-m", "Second");
  git(scratch, "clone", "-q", "--depth=1", pathToFileURL(whole).href, shallow);
});

afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

test("the baseline may be named by a short hash, a tag or a relative name", () => {
  for (const name of [first.slice(0, 7), "v1", "HEAD~1"]) expect(findCommit(name, whole)).toBe(first);
});

test("a baseline that can't be found says what to do", () => {
  expect(() => findCommit("nothing", whole)).toThrow(/no commit "nothing"/);
  expect(() => findCommit("--all", whole)).toThrow(/no commit "--all"/);
  expect(() => findCommit(first, shallow)).toThrow(/git fetch --unshallow/);
  expect(() => findCommit(first, scratch)).toThrow(/needs git and a clone/);
  const unpacked = path.join(whole, "unpacked");
  fs.mkdirSync(unpacked);
  expect(() => findCommit(first, unpacked)).toThrow(/needs git and a clone/);
});

test("the host's swap of parts is the host's time whether or not a build wraps it", () => {
  const system = { url: "http://table/systems/junk-horizon/junk-horizon.mjs", functionName: "_replaceHTML" };
  const swap = { url: "http://table/host/client/apps/handlebars-mixin.js", functionName: "_replaceHTML" };
  const getter = { url: "http://table/host/client/documents/token.js", functionName: "get actor" };
  const counts = (...stack) => stack.reduce((isCallerOurs, frame) => isOurs(frame, isCallerOurs), false);
  expect([counts(swap, getter), counts(system, swap, getter)]).toEqual([false, false]);
  expect([counts(system), counts(system, getter), counts(system, swap, system)]).toEqual([true, true, true]);
});
