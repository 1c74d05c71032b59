import path from "node:path";
import { expect, test } from "vitest";
import { listFiles, readJsonObject } from "../../../tools/lib/files.js";
import { ROOT } from "../../../tools/lib/project.js";
import { readTranslations } from "../../../tools/lib/translations.js";
import { tempFolder } from "./folders.js";

const files = { "en/cards.json": { JH: { Card: { apply: "Apply" } } }, "ru/ships.json": { JH: { Ship: "Корабль" } } };

test("a language is all the topic files in its folder", () => {
  const folder = tempFolder({ ...files, "en/ships.json": { TYPES: { ship: "Ship" }, JH: { Ship: { lock: "Lock" } } } });
  expect(readTranslations(folder, "en")).toEqual({
    TYPES: { ship: "Ship" },
    JH: { Card: { apply: "Apply" }, Ship: { lock: "Lock" } },
  });
});

test.each([{ apply: "Again" }, { lock: "Lock" }])("a namespace in two files is refused, naming both: %j", (Card) => {
  const folder = tempFolder({ ...files, "en/ships.json": { JH: { Card } } });
  expect(() => readTranslations(folder, "en")).toThrow("en/ships.json: JH.Card is already in en/cards.json.");
});

test("both languages keep each namespace in a file of the same name", () => {
  const [en, ru] = ["en", "ru"].map((language) => {
    const folder = path.join(ROOT, "lang", language);
    return listFiles(folder).map((name) => [name, Object.keys(readJsonObject(path.join(folder, name)).JH)]);
  });
  expect(ru).toEqual(en);
});
