// Holds docs/dev/foundry-api.md, the system's source and what the probes really execute to each other.
import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { beforeAll, describe, expect, test } from "vitest";
import { listFiles } from "../../../tools/lib/files.js";
import { ROOT } from "../../../tools/lib/project.js";
import { ENTRIES, namedInDocs, read } from "./entries.js";

const FILES = listFiles(path.join(ROOT, "src")).map((file) => `src/${file}`);
const textOf = (files) => files.map((file) => read(file).replace(/^\s*(\/\/|\/?\*).*$/gm, "")).join("\n");
const wordsIn = (text) => new Set(text.match(/\w+/g));
const isOfSelfCheck = (file) =>
  file.startsWith("src/apps/self-check/") && !/\/(register|window|quench)\.ts$/.test(file);
const SOURCE = textOf(FILES.filter((file) => !isOfSelfCheck(file)));
const PROBE_SOURCE = textOf(FILES.filter(isOfSelfCheck));
const PROBE_WORDS = wordsIn(PROBE_SOURCE);
const LISTED = new Set(ENTRIES.flatMap(({ members }) => members));
const BY_HAND = new Set(ENTRIES.flatMap(({ members, probes }) => (probes.length ? [] : members)));

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/** Foundry's protected methods, and whatever a document's class overrides. */
const OVERRIDES = new Set([
  ...found(SOURCE, /^ +(?:protected |override |async )+(_\w+)\(.*[({]$/gm),
  ...found(textOf(FILES.filter((file) => file.startsWith("src/documents/"))), /override (?:async |get )?(\w+)/g),
]);

/** Each is a hook or a method in one entry, and a plain value in another. */
const AMBIGUOUS = ["ready", "release", "move", "text"];

const isOurs = (hook) => hook.startsWith("junk-horizon.");
const isOfWrite = (hook) => /^(pre(Create|Update|Delete)|create|update|delete)(?!WorldTime)/.test(hook);

/** For each entry that has any, the members that are at fault. */
const faultsIn = (entries, isAtFault) =>
  entries.flatMap((entry) => {
    const members = entry.members.filter((member) => isAtFault(member, entry));
    return members.length ? `${members.join(", ")} in "${entry.text.slice(0, 50)}…" (${entry.probes})` : [];
  });

describe("docs/dev/foundry-api.md", () => {
  test("ends each entry with its probes, or with a step that docs/guide/self-check.md describes", () => {
    expect(ENTRIES.length).toBeGreaterThan(70);
    expect(ENTRIES.filter(({ text }) => !/(Probe|By hand): `[^.]+`\.$/.test(text))).toEqual([]);
    const steps = read("docs/guide/self-check.md")
      .split("## By hand")[1]
      .match(/(?<=^- `)[\w-]+/gm);
    expect(steps.sort()).toEqual(namedInDocs("byHand"));
  });

  test("names every method that the system overrides", () => {
    expect(OVERRIDES.size).toBeGreaterThan(20);
    expect([...OVERRIDES].filter((name) => !LISTED.has(name))).toEqual([]);
  });

  test("names no member that is out of use, and says so of those that only the self-check uses", () => {
    const others = ["templates", "styles"].flatMap((folder) =>
      listFiles(path.join(ROOT, folder)).map((file) => `${folder}/${file}`),
    );
    const inUse = wordsIn(SOURCE + textOf([...others, "system.json"]));
    const isUnused = (member, { text }) =>
      !inUse.has(member) && !isOfWrite(member) && !(/self-check/.test(text) && PROBE_WORDS.has(member));
    expect(faultsIn(ENTRIES, isUnused)).toEqual([]);
  });
});

// Some members are of one version only, so it takes both to try them all.
describe("the self-check, as v13 and v14 together", () => {
  let traces;
  beforeAll(async () => {
    const program = path.join(import.meta.dirname, "trace.js");
    traces = [];
    for (const version of ["13", "14"]) {
      const { stdout } = await promisify(execFile)(process.execPath, [program, version], { maxBuffer: 100e6 });
      traces.push(JSON.parse(stdout));
    }
  }, 600_000);

  /** Those of start-up, and those that code which loads later names. */
  const everyHook = () =>
    new Set([
      ...traces.flatMap(({ listened }) => listened),
      ...found(SOURCE, /[Hh]ooks\.on(?:ce)?\(\s*"(\w+)"/g),
      ...found(SOURCE, /"((?:pre[A-Z]\w+|create|update|delete|render(?!HTML))[A-Z]\w+)"/g),
    ]);

  /** A probe that needs a page is skipped here, and is run by test/e2e/self-check.spec.js. */
  const needsPage = (entry) => entry.probes.some((id) => traces.every(({ probes }) => probes[id].isSkipped));

  test("hears every hook that the system listens to, unless it is tried by hand, and the list names each", () => {
    const heard = new Set(
      traces.flatMap(({ start, probes }) => [start, ...Object.values(probes)].flatMap(({ hooks }) => hooks)),
    );
    const hooks = [...everyHook()].filter((hook) => !isOurs(hook));
    expect(hooks.length).toBeGreaterThan(40);
    const onPage = ENTRIES.filter(needsPage).flatMap(({ members }) => members);
    expect.soft(hooks.filter((hook) => !heard.has(hook) && !BY_HAND.has(hook) && !onPage.includes(hook))).toEqual([]);
    expect(hooks.filter((hook) => !LISTED.has(hook) && !isOfWrite(hook))).toEqual([]);
  });

  test("uses each member in one of its entry's probes: a hook is heard, and a method or an override is called", () => {
    const hooks = everyHook();
    const called = new Set([
      ...found(SOURCE + PROBE_SOURCE, /\.([a-z_]\w*)\(/g),
      ...found(PROBE_SOURCE, /call\(.*?[."](\w+)"/g),
    ]);
    const methods = new Set(traces.flatMap(({ hostFunctions }) => hostFunctions).filter((name) => called.has(name)));
    const helpers = found(read("templates/self-check/probe.hbs"), /[({](\w+) /g);
    function isUsedIn({ words, system, host, hooks: heard }, member) {
      if (AMBIGUOUS.includes(member)) return words.includes(member) || heard.includes(member);
      if (hooks.has(member)) return heard.includes(member);
      if (OVERRIDES.has(member) || system.includes(member)) return system.includes(member);
      if (helpers.includes(member) && host.includes(member)) return true;
      return words.includes(member) && (!methods.has(member) || host.includes(member));
    }
    const isTried = (member, entry) =>
      (needsPage(entry) && PROBE_WORDS.has(member)) ||
      traces.some(({ start, probes }) => {
        const own = entry.probes.flatMap((id) => (id === "start-up" ? [start, probes[id]] : probes[id]));
        return own.some((trace) => isUsedIn(trace, member));
      });
    const probed = ENTRIES.filter(({ probes }) => probes.length);
    expect(faultsIn(probed, (member, entry) => !isTried(member, entry))).toEqual([]);
  });
});
