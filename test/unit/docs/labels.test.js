import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { readTranslations } from "../../../tools/lib/translations.js";

const pathOf = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const read = (path) => readFileSync(pathOf(path), "utf8");

const phrasesIn = (table) => (typeof table === "string" ? [table] : Object.values(table).flatMap(phrasesIn));

/** The words in bold, without line breaks or Russian quotes. */
const labelsIn = (text) => [...text.matchAll(/\*\*«?([^*]+?)»?\*\*/g)].map(([, label]) => label.replace(/\s+/g, " "));

describe.each([
  ["en", "docs/guide/gm.md"],
  ["ru", "docs/guide/gm.ru.md"],
])("the GM's guide in %s", (language, page) => {
  const translations = readTranslations(pathOf("lang"), language);
  const journal = parse(read("packs/rules/for-the-gm.yml")).pages.map(({ text }) => text[language]);

  test("and the GM's journal call each button what the product calls it", () => {
    const phrases = new Set(phrasesIn(translations));
    const labels = [read(page), ...journal].flatMap(labelsIn);
    expect(labels.length).toBeGreaterThan(40);
    expect(labels.filter((label) => !phrases.has(label))).toEqual([]);
  });

  test("has a row for each setting", () => {
    const names = Object.values(translations.JH.Setting).map(({ name }) => name);
    expect(names.filter((name) => !read(page).includes(`\n| ${name} `))).toEqual([]);
  });
});
