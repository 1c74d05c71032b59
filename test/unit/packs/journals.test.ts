import path from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { buildPacks } from "../../../tools/packs/build.ts";
import { toJournalDocument } from "../../../tools/packs/journal-documents.ts";
import { readPack } from "../../../tools/packs/level-db.ts";
import { translatorOf } from "../../../tools/packs/phrases.ts";
import { RULE_TABLES } from "../../../tools/packs/rule-tables/all.ts";
import { readSource } from "../../../tools/packs/source.ts";
import type { Language } from "../../../tools/packs/text.ts";
import { sampleProject, writeProject } from "./fixture.ts";

async function compile(text: string, more: object = {}) {
  const project = sampleProject();
  for (const name of ["rules-en", "rules-ru"])
    project.manifest.packs.push({ name, type: "JournalEntry", path: `packs/${name}`, system: "sample" });
  const page = { id: "page000000000000", name: { en: "One", ru: "Раз" }, text: { en: text, ru: text } };
  project.extra["rules/guide.yml"] = stringify({
    id: "guide00000000000",
    identifier: "guide",
    name: page.name,
    pages: [page],
    ...more,
  });
  const options = await writeProject(project);
  await buildPacks(options);
  return (await readPack(path.join(options.dist, "packs", "rules-ru")))[0];
}

test("a page's markup becomes HTML, with links into its own language's packs", async () => {
  const journal = await compile(
    "A <b> **bold**\n{{gun}}.\n\n## Head\n\n1. one\n   more\n2. {{fear|dread}}\n\n| A | B\n| `x` | [[/heal 1]]",
  );
  const content = [
    '<div class="sample jh-guide"><div>',
    "<p>A &lt;b&gt; <strong>bold</strong> @UUID[Compendium.sample.things-ru.Item.gun0000000000000]{gun по-русски}.</p>",
    "</div><div><h2>Head</h2>",
    "<ol><li>one more</li><li>@UUID[Compendium.sample.tables-ru.RollTable.fear000000000000]{dread}</li></ol>",
    "<table><thead><tr><th>A</th><th>B</th></tr></thead><tbody><tr><td><code>x</code></td><td>[[/heal 1]]</td></tr></tbody></table>",
    "</div></div>",
  ].join("");
  expect(journal).toMatchObject({
    name: "Раз",
    pages: [{ type: "text", _stats: { coreVersion: "13.347" }, text: { format: 1, content } }],
  });
});

test.each([
  ["See {{gnu}}.", {}, 'pages[0].text.en: unknown identifier "gnu"'],
  ["{{prices: A | B}}", {}, 'pages[0].text.en: unknown table "prices"'],
  ["{{check-odds: A | B | C}}", {}, "has fewer than 3 cells"],
  ["Text", { pages: [] }, "pages: must not be empty"],
  ["Text", { id: "page000000000000" }, '"page000000000000" is already used'],
])("the builder refuses %s %j", async (text, more, cause) => {
  await expect(compile(text, more)).rejects.toThrow(cause);
});

describe("a kit", () => {
  const equip = async (kit: object) => {
    const project = sampleProject();
    Object.assign(project.tank, { kit });
    return readSource((await writeProject(project)).source);
  };

  test("holds its class and what that grants", async () => {
    expect((await equip({ class: "hero" })).packs.get("cars")).toMatchObject([
      {
        system: { faction: "pony" },
        kitItems: [{ identifier: "hero" }, { system: { grantedBy: "hero", carry: "held" } }],
      },
    ]);
  });

  test.each([
    [{ held: ["gnu"] }, 'kit.held[0]: unknown identifier "gnu"'],
    [{ class: "gun" }, '"gun" is not a class'],
    [{ held: ["gun"], stowed: ["gun"] }, 'kit.stowed[0]: "gun" is in the kit already'],
  ])("is refused for %j", async (kit, cause) => {
    await expect(equip(kit)).rejects.toThrow(cause);
  });
});

describe("the rules reference", async () => {
  const root = fileURLToPath(new URL("../../../", import.meta.url));
  const source = await readSource(path.join(root, "packs"));
  const journals = source.journals.get("rules") ?? [];
  const pagesIn = (language: Language) =>
    journals.flatMap((journal) => {
      const t = translatorOf(path.join(root, "lang"), language);
      const { pages } = toJournalDocument(journal, source, { manifest: source.manifest, language }, t);
      return (pages as { text: { content: string } }[]).map(({ text }) => text.content);
    });
  const [en, ru] = [pagesIn("en"), pagesIn("ru")];

  test("has the same headings, lists, tables and links in both languages", () => {
    const skeleton = (html: string) => (html.match(/<(h2|p|li|tr|th)>|\.\w{16}\]|\[\[.*?]]/g) ?? []).sort();
    expect(ru.map(skeleton)).toEqual(en.map(skeleton));
  });

  test("has no markup or missing value left in its text", () => {
    expect([...en, ...ru].flatMap((html) => html.match(/\{\{|\*\*|## |undefined|NaN|\[object/g) ?? [])).toEqual([]);
  });

  test("uses every generated table, and takes its numbers from the rules", () => {
    const text = journals.flatMap(({ pages }) => pages.map((page) => page.text.en)).join("\n");
    expect(Object.keys(RULE_TABLES).filter((name) => !text.includes(`{{${name}: `))).toEqual([]);
    for (const row of [
      ["Point-blank", "half", "+3"],
      ["Aimed", "3\u00a0AP", "+2"],
      ["Long range", "100", "−1"],
      ["5", "60%", "84%"],
      ["The supernatural", "1–3"],
    ])
      expect(en.join("")).toContain(`<tr>${row.map((cell) => `<td>${cell}</td>`).join("")}`);
  });

  test("has a screen of one page for each ruleset", () => {
    expect(journals.filter(({ screen }) => screen).map(({ identifier, pages }) => [identifier, pages.length])).toEqual([
      ["horizon-screen", 1],
      ["junk-screen", 1],
    ]);
  });
});
