import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { GAINS, SPENDS } from "../../../src/rules/horizon/darkness";
import { readRecords } from "../../releases/records.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const exists = (path) => existsSync(join(ROOT, path));
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, first]) => first);

const filesUnder = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name.replaceAll(sep, "/")}`);

const SOURCES = ["src", "test", "tools", "bench", "templates", "styles"].flatMap(filesUnder);
const DOCS = filesUnder("docs").filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "README.ru.md", ...DOCS];

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, "")
    .replaceAll(" ", "-");

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split("#");
  const target = file ? join(dirname(page), file) : page;
  return (
    exists(target) &&
    (!anchor ||
      found(read(target), /^#+ (.+)$/gm)
        .map(anchorOf)
        .includes(anchor))
  );
}

const proseOf = (page) => read(page).replace(/```[^]*?```/g, "");
const linksIn = (page) => found(proseOf(page).replace(/`[^`]*`/g, ""), /\]\((?!https?:)([^)]+)\)/g);

// `src/module` is in other systems, which the evidence for Foundry's API cites.
const pathsIn = (page) =>
  found(proseOf(page), /`(?!src\/module)((?:src|test|tools|packs|bench|templates|styles|lang|docs)\/[\w./-]*)`/g);

/** Source files that are named by the end of their path, like `junk/check.ts`. */
const filesIn = (page) => found(proseOf(page), /`([\w/-][\w./-]*\.(?:ts|js|hbs|scss))`/g);

test.each(PAGES)("the links and the paths in %s lead somewhere", (page) => {
  expect([
    ...linksIn(page).filter((link) => !leadsSomewhere(page, link)),
    ...pathsIn(page).filter((path) => !exists(path)),
    ...filesIn(page).filter((file) => !exists(file) && !SOURCES.some((path) => path.endsWith(`/${file}`))),
  ]).toEqual([]);
});

test("the README leads to every English page, directly or through a folder's index", () => {
  const pagesLinkedFrom = (page) => linksIn(page).map((link) => posix.join(posix.dirname(page), link.split("#")[0]));
  const direct = pagesLinkedFrom("README.md");
  const linked = [...direct, ...direct.filter((page) => page.endsWith("/README.md")).flatMap(pagesLinkedFrom)];
  expect(DOCS.filter((page) => !page.endsWith(".ru.md") && !linked.includes(page))).toEqual([]);
});

test("the guide names no source file", () => {
  const guide = DOCS.filter((page) => page.startsWith("docs/guide/"));
  expect(guide.length).toBeGreaterThan(10);
  expect(guide.flatMap((page) => [...pathsIn(page), ...filesIn(page)])).toEqual([]);
});

test.each(PAGES.filter((page) => page.endsWith(".ru.md")))("%s has the outline of its English page", (page) => {
  const outlineOf = (each) => found(read(each), /^(#+ |- |\d+\. |\||!\[)/gm);
  expect(outlineOf(page)).toEqual(outlineOf(page.replace(".ru.md", ".md")));
});

test("every npm script that a page names exists", () => {
  const { scripts } = JSON.parse(read("package.json"));
  const named = PAGES.flatMap((page) => found(read(page), /npm run (\w[\w:-]*)/g));
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
});

test("the map of the rules names code and cases that exist", () => {
  const entries = [...read("docs/dev/rules-map.md").matchAll(/- Code: ([^]+?)\sCases:([^]+?`)\.$/gm)];
  const named = entries.flatMap(([, code, cases]) => [
    ...found(code, /`([^`]+)`/g).map((path) => `src/rules/${path}`),
    ...found(cases, /`([^`]+)`/g).map((name) => `test/cases/${name}.yml`),
  ]);
  expect(named.length).toBeGreaterThan(entries.length);
  expect(named.filter((path) => !exists(path))).toEqual([]);
});

test("the API page names every gain and spend of the Darkness", () => {
  const ids = [...Object.keys(GAINS), ...Object.keys(SPENDS)];
  expect(ids.filter((id) => !read("docs/api.md").includes(`\`${id}\``))).toEqual([]);
});

test("the API page names every released action", () => {
  const surface = readRecords().flatMap((record) => record.surface);
  const actions = [...new Set(found(surface.join("\n"), /^action \S+ (\S+)$/gm))];
  expect(actions).toContain("attack");
  expect(actions.filter((id) => !read("docs/api.md").includes(`\`${id}\``))).toEqual([]);
});
