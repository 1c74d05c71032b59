import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { readRecords } from "../../releases/records.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const exists = (path) => existsSync(join(ROOT, path));
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, first]) => first);

const DOCS = readdirSync(join(ROOT, "docs"), { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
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

test.each(PAGES)("the links and the paths in %s lead somewhere", (page) => {
  const prose = read(page).replace(/```[^]*?```/g, "");
  const links = found(prose.replace(/`[^`]*`/g, ""), /\]\((?!https?:)([^)]+)\)/g);
  // `src/module` is in other systems, which the evidence for Foundry's API cites.
  const paths = found(prose, /`(?!src\/module)((?:src|test|tools|packs|bench|templates|styles)\/[\w./-]*)`/g);
  expect([...links.filter((link) => !leadsSomewhere(page, link)), ...paths.filter((path) => !exists(path))]).toEqual(
    [],
  );
});

test("the README leads to every English page", () => {
  const linked = found(read("README.md"), /\]\((docs\/[^)#]+)/g);
  expect(DOCS.filter((page) => !page.endsWith(".ru.md") && !linked.includes(page))).toEqual([]);
});

test("the map of the rules names code and cases that exist", () => {
  const rows = found(read("docs/guide/rulings.md").split("## Junk: checks")[0], /^\|(.+`.+)\|$/gm).map((row) =>
    row.split("|"),
  );
  const named = rows.flatMap(([, , code, cases]) => [
    ...found(code, /`([^`]+)`/g).map((path) => `src/rules/${path}`),
    ...found(cases, /`([^`]+)`/g).map((name) => `test/cases/${name}.yml`),
  ]);
  expect(named.length).toBeGreaterThan(rows.length);
  expect(named.filter((path) => !exists(path))).toEqual([]);
});

// A new action needs no entry until it is released: `api.actions` lists them all.
test("the API page names every released action", () => {
  const surface = readRecords().flatMap((record) => record.surface);
  const actions = [...new Set(found(surface.join("\n"), /^action \S+ (\S+)$/gm))];
  expect(actions).toContain("attack");
  expect(actions.filter((id) => !read("docs/api.md").includes(`\`${id}\``))).toEqual([]);
});
