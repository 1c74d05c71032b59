import { expect, test } from "vitest";
import { readTranslations } from "../../../tools/lib/translations.js";
import { tempFolder } from "./folders.js";

const core = { "en.json": { JH: { Card: { apply: "Apply" } } }, "ships.ru.json": { JH: { hull: "Корпус" } } };

test("a language is its own file joined with each feature's", () => {
  const folder = tempFolder({ ...core, "ships.en.json": { JH: { Card: { lock: "Lock" } } } });
  expect(readTranslations(folder, "en")).toEqual({ JH: { Card: { apply: "Apply", lock: "Lock" } } });
});

test("a key in two files is refused by name", () => {
  const folder = tempFolder({ ...core, "ships.en.json": { JH: { Card: { apply: "Again" } } } });
  expect(() => readTranslations(folder, "en")).toThrow("ships.en.json: JH.Card.apply is in another language file too.");
});
