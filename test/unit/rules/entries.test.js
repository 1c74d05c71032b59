// Every action, ruling and condition is one entry, which must bring its icon and its phrases.
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { AFFLICTIONS } from "../../../src/rules/conditions/table.ts";
import { ActionTable, RULING } from "../../../src/rules/core/actions.ts";
import { glyph } from "../../../src/rules/core/icons.ts";
import { HORIZON } from "../../../src/rules/horizon/ruleset.ts";
import { JUNK } from "../../../src/rules/junk/ruleset.ts";
import { readTranslations } from "../../../tools/lib/translations.js";
import { glyphsOfRules, readGlyphs, readIconList } from "../../../tools/packs/icons.ts";

const ICON_LIST = "packs/icons.yml";
const drawn = (await readIconList(ICON_LIST)).map(({ path }) => path);
const languages = ["en", "ru"].map((language) => [language, readTranslations("lang", language).JH]);

/** The keys that some language lacks. */
const missing = (keys) =>
  languages.flatMap(([language, phrases]) =>
    keys
      .filter((key) => typeof key.split(".").reduce((node, part) => node?.[part], phrases) !== "string")
      .map((key) => `${language}: ${key}`),
  );

describe.each([
  ["Junk", JUNK],
  ["Horizon", HORIZON],
])("the entries of %s", (_name, rules) => {
  test("each has its phrases in both languages", () => {
    const keys = rules.actions.flatMap(({ name, text, cost }) => [name, text, cost].flatMap((each) => each.key ?? []));
    expect(missing(keys)).toEqual([]);
    expect(rules.actions.filter(({ group, text }) => group !== RULING && !text)).toEqual([]);
  });

  test("each has an icon that the build draws", () => {
    expect(rules.actions.filter(({ icon }) => !drawn.includes(`icons/${icon}.svg`))).toEqual([]);
  });

  test("an id is a ruling in all rulesets or in none, as its group says", () => {
    for (const { id, group } of rules.actions)
      expect([id, [JUNK, HORIZON].some((each) => each.isRuling(id))]).toEqual([id, group === RULING]);
  });

  test("an entity that isn't in the world has no actions", () => {
    expect(rules.actionsOf({ entities: new Map() }, "Actor.gone")).toEqual([]);
  });
});

test("each condition has its icon and its phrases", () => {
  const ids = Object.keys(AFFLICTIONS);
  expect(ids.filter((id) => !drawn.includes(`icons/status/${id}.svg`))).toEqual([]);
  expect(missing(ids.flatMap((id) => [`Status.${id}.name`, `Status.${id}.text`]))).toEqual([]);
});

describe("the icons in entries", () => {
  test("are not in icons.yml as well, which would override them", () => {
    const listed = Object.entries(parse(fs.readFileSync(ICON_LIST, "utf8"))).flatMap(([group, members]) =>
      Object.keys(members).map((id) => `${group}/${id}`),
    );
    expect(glyphsOfRules().filter(([name]) => listed.includes(name))).toEqual([]);
  });

  const snail = ["action/crawl", glyph("snail", "teal")];

  test("are drawn once for an action that two rulesets have", () => {
    expect(readGlyphs([snail, snail])).toMatchObject([{ path: "icons/action/crawl.svg", tint: "teal" }]);
  });

  test.each([
    [glyph("nothing", "teal"), 'unknown icon "nothing"'],
    [glyph("snail", "beige"), '"beige" must be one of'],
    [glyph("snail", "rust"), "two entries have this id, but different icons"],
  ])("stop the build when one is %o", (other, message) => {
    expect(() => readGlyphs([snail, ["action/crawl", other]])).toThrow(message);
  });
});

describe("a table of entries", () => {
  const table = new ActionTable(
    {
      crawl: { plan: () => null, group: "position", cost: "half", icon: glyph("snail", "teal") },
      soar: { plan: () => null, group: "position", icon: "status/flying", offered: ({ winged }) => winged },
    },
    (id, cost) => ({ text: `to ${id}`, cost }),
  );

  test("names each entry's own icon after its id, and leaves a borrowed one as it is", () => {
    expect(table.actions).toMatchObject([
      { id: "crawl", name: { key: "Action.crawl.name" }, text: "to crawl", cost: "half", icon: "action/crawl" },
      { id: "soar", cost: "", icon: "status/flying", glyph: null },
    ]);
  });

  test("offers an entry always, unless the entry says when", () => {
    const offered = (winged) => table.offeredIn({ winged }).map((action) => action.offered);
    expect([offered(true), offered(false)]).toEqual([
      [true, true],
      [true, false],
    ]);
  });

  test("doesn't take a member of every object for an action", () => {
    expect([table.has("constructor"), table.get("toString")]).toEqual([false, undefined]);
  });
});
