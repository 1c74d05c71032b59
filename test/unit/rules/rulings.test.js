import { expect, test } from "vitest";
import { loadRuleset, RULESET_IDS, RULING_IDS } from "../../../src/data/rulesets.ts";
import { readTranslations } from "../../../tools/lib/translations.js";

test("the rulings that are known before a ruleset loads are those of the rulesets", async () => {
  const rulesets = await Promise.all(RULESET_IDS.map(loadRuleset));
  const named = Object.keys(readTranslations("lang", "en").JH.Action);
  const rulings = named.filter((action) => rulesets.some((rules) => rules.isRuling(action)));
  expect(RULING_IDS.toSorted()).toEqual(rulings.toSorted());
});
