import { readdir, readFile, rm } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "vitest";
import { buildPacks } from "../../../tools/packs/build.ts";
import { readPack } from "../../../tools/packs/level-db.ts";
import { TINTS } from "../../../tools/packs/tints.ts";
import { sampleProject, writeProject } from "./fixture.ts";

const _stats = { coreVersion: "13.347", systemId: "sample", systemVersion: "1.2.3", lastModifiedBy: null };

async function build(project = sampleProject()) {
  const options = await writeProject(project);
  await buildPacks(options);
  return {
    options,
    pack: (name: string) => readPack(path.join(options.dist, "packs", name)),
    icon: (name: string) => readFile(path.join(options.dist, "icons", `${name}.svg`), "utf8"),
  };
}

test("a pack's records are in a table file, uncompressed, so that the zip can pack them well", async () => {
  const { options, pack } = await build();
  const folder = path.join(options.dist, "packs", "things-en");
  const files = await readdir(folder);
  expect(files.filter((name) => name.startsWith("LOG"))).toEqual([]);
  const table = await readFile(path.join(folder, files.find((name) => name.endsWith(".ldb")) ?? ""), "utf8");
  const [gun] = await pack("things-en");
  expect(table).toContain(JSON.stringify(gun?.system));
});

test("an item keeps its id in each language, and carries both", async () => {
  const { pack } = await build();
  const translations = [
    { lang: "en", side: "", name: "gun", description: "<p>Text</p>" },
    { lang: "ru", side: "", name: "gun по-русски", description: "<p>Text по-русски</p>" },
  ];
  for (const { lang, name, description } of translations) {
    const [gun] = await pack(`things-${lang}`);
    expect(gun).toMatchObject({ _id: "gun0000000000000", _stats, name, img: "systems/sample/icons/gun.svg" });
    expect(gun?.system).toEqual({ damage: "1d10+3", identifier: "gun", description, translations });
  }
});

test("a description is escaped and split into paragraphs", async () => {
  const project = sampleProject();
  project.gun.description.en = "One <b> &\ntwo.\n\nThree.\n";
  const [gun] = await (await build(project)).pack("things-en");
  expect(gun).toHaveProperty("system.description", "<p>One &lt;b&gt; &amp; two.</p><p>Three.</p>");
});

test("a side's own name adds a translation for each language", async () => {
  const project = sampleProject();
  Object.assign(project.gun, { sideName: { side: "imperium", en: "Rod", ru: "Жезл" } });
  const [gun] = await (await build(project)).pack("things-en");
  expect(gun).toHaveProperty("system.translations", [
    expect.objectContaining({ lang: "en", side: "" }),
    expect.objectContaining({ lang: "ru", side: "" }),
    { lang: "en", side: "imperium", name: "Rod", description: "" },
    { lang: "ru", side: "imperium", name: "Жезл", description: "" },
  ]);
});

test("an actor has an unlinked neutral token and stamped items", async () => {
  const [tank] = await (await build()).pack("cars-ru");
  expect(tank).toMatchObject({
    _stats,
    type: "vehicle",
    items: [{ _id: "cannon0000000000", _stats, name: "cannon по-русски", system: { identifier: "cannon" } }],
    prototypeToken: {
      name: "tank по-русски",
      actorLink: false,
      disposition: 0,
      width: 2,
      height: 2,
      texture: { src: "systems/sample/icons/tank.svg" },
      bar1: { attribute: "health" },
    },
  });
});

test("an actor's token may be hostile", async () => {
  const project = sampleProject();
  Object.assign(project.tank, { disposition: "hostile" });
  const [tank] = await (await build(project)).pack("cars-en");
  expect(tank).toMatchObject({ prototypeToken: { actorLink: false, disposition: -1, bar1: { attribute: "health" } } });
});

test("a table's rows are stamped text results, with their mechanics in flags", async () => {
  const [fear] = await (await build()).pack("tables-en");
  const translations = [{ lang: "en" }, { lang: "ru", name: "flee по-русски" }];
  expect(fear).toMatchObject({
    _stats,
    formula: "1d6",
    flags: { sample: { identifier: "fear" } },
    results: [
      { _stats, type: "text", range: [1, 4], weight: 4, flags: { sample: { effect: "flee", translations } } },
      { _stats, type: "text", range: [5, 6], weight: 2, name: "freeze", description: "<p>Row</p>" },
    ],
  });
});

test("icons have an explicit size, their own colours and the tint of their faction or kind", async () => {
  const { icon } = await build();
  const tints = { hero: "violet", gun: "violet", tank: "olive", cannon: "steel", "status/dazed": "amber" } as const;
  for (const [name, tint] of Object.entries(tints)) {
    const svg = await icon(name);
    expect(svg).toMatch(/^<svg [^>]*width="512" height="512"/);
    expect(svg).toContain(TINTS[tint]);
    expect(svg).not.toContain("currentColor");
  }
});

test("a second build drops an entry whose file is gone", async () => {
  const { options, pack } = await build();
  await rm(path.join(options.source, "things", "hero.yml"));
  await buildPacks(options);
  expect((await pack("things-en")).map(({ name }) => name)).toEqual(["gun"]);
});
