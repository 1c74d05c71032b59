import { expect, test } from "vitest";
import { HORIZON } from "../../../src/rules/horizon/ruleset.ts";
import { JUNK } from "../../../src/rules/junk/ruleset.ts";
import { readTranslations } from "../../../tools/lib/translations.js";

const RELEASED = [
  "damage",
  "heal",
  "afflict",
  "cure",
  "set-cover",
  "cover-except",
  "name-wound",
  "stress",
  "injure",
  "surprise",
  "darkness",
  "ship-critical",
  "ship-wear",
  "mishap",
];

test("the released rulings are still rulings", () => {
  const named = Object.keys(readTranslations("lang", "en").JH.Action);
  const rulings = named.filter((action) => [JUNK, HORIZON].some((rules) => rules.isRuling(action)));
  expect(rulings).toEqual(expect.arrayContaining(RELEASED));
});
