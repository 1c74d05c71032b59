import { existsSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { buildPacks } from "../../../tools/packs/build.ts";
import { writePack } from "../../../tools/packs/level-db.ts";
import { sampleProject, writeProject, type Project } from "./fixture.ts";

const set = Object.assign;
const unset = Reflect.deleteProperty;

/** For each file, the start of an error message, and a change to the project that causes it. */
const FAULTS: Record<string, Record<string, (project: Project) => unknown>> = {
  "gun.yml": {
    'id: "short" must be text of 16 letters or digits': (p) => (p.gun.id = "short"),
    'id: "gun-000000000000" must be text of 16': (p) => (p.gun.id = "gun-000000000000"),
    "id: 1234567890123456 must be text of 16": (p) => set(p.gun, { id: 1234567890123456 }),
    'identifier: "Big Gun" must be lower-case words': (p) => (p.gun.identifier = "Big Gun"),
    "the file must be named rifle.yml": (p) => (p.gun.identifier = "rifle"),
    'missing key "icon"': (p) => unset(p.gun, "icon"),
    'unknown key "colour"': (p) => set(p.gun, { colour: "red" }),
    'unknown key "items"': (p) => set(p.gun, { items: [] }),
    'name: missing language "ru"': (p) => unset(p.gun.name, "ru"),
    'description: missing language "en"': (p) => unset(p.gun.description, "en"),
    'sideName: missing language "ru"': (p) => set(p.gun, { sideName: { side: "imperium", en: "Rod" } }),
    'sideName.side: "chaos" must be one of': (p) => set(p.gun, { sideName: { side: "chaos", en: "A", ru: "Б" } }),
    "name.ru: must be text, and not empty": (p) => (p.gun.name.ru = " "),
    'name: unknown key "de"': (p) => set(p.gun.name, { de: "Gewehr" }),
    'icon: unknown icon "no-such-glyph"': (p) => (p.gun.icon = "no-such-glyph"),
    'type: "vehicle" must be one of: class, weapon': (p) => (p.gun.type = "vehicle"),
    "system: must be a mapping": (p) => set(p.gun, { system: null }),
    'system: "description" is filled in by the builder': (p) => (p.gun.system.description = "Mine"),
    "must be a mapping": (p) => (p.extra["things/gun.yml"] = ""),
    "cannot be read": (p) => (p.extra["things/gun.yml"] = "name: [unclosed"),
  },
  "hero.yml": {
    'id: "gun0000000000000" is already used in': (p) => (p.hero.id = p.gun.id),
    'system.grants[1]: unknown identifier "sword"': (p) => (p.hero.system.grants = ["gun", "sword"]),
    'system.grants[0]: unknown identifier "cannon"': (p) => (p.hero.system.grants = ["cannon"]),
    'system.choice[0]: unknown identifier "tank"': (p) => (p.hero.system.choice = ["tank"]),
  },
  "tank.yml": {
    'items[0].id: "tank000000000000" is already used in': (p) => (p.tank.items[0].id = p.tank.id),
    'items[0].identifier: "tank" is already used in': (p) => (p.tank.items[0].identifier = "tank"),
    'items[0].name: missing language "ru"': (p) => unset(p.tank.items[0].name, "ru"),
    "size: must be a whole number": (p) => (p.tank.size = 1.5),
    "linked: must be true or false": (p) => set(p.tank, { linked: "yes" }),
    "items: must be a list": (p) => set(p.tank, { items: "cannon" }),
    'kit.crew: unknown key "cook"': (p) => set(p.tank, { kit: { crew: { cook: "tank" } } }),
    'kit.crew.pilot: "gun" is not an Actor': (p) => set(p.tank, { kit: { crew: { pilot: "gun" } } }),
    "size: must be at least 1": (p) => (p.tank.size = 0),
    'disposition: "sulky" must be one of: neutral, hostile': (p) => set(p.tank, { disposition: "sulky" }),
  },
  "fear.yml": {
    'formula: "3d6" must be one die': (p) => (p.fear.formula = "3d6"),
    "rows[0]: gap: no row before this one covers 1": (p) => (p.fear.rows[0].range = [2, 4]),
    "rows[1]: gap: no row before this one covers 5": (p) => (p.fear.rows[1].range = [6, 6]),
    "rows: gap: no row covers 6": (p) => (p.fear.rows[1].range = [5, 5]),
    "rows[1]: overlap: an earlier row covers 4": (p) => (p.fear.rows[1].range = [4, 6]),
    "rows[1]: 7 cannot be rolled on 1d6": (p) => (p.fear.rows[1].range = [5, 7]),
    "rows[0]: 1 cannot be rolled on 1d6*10+1d6": (p) => setD66(p, [1, 4], [5, 6]),
    "rows[1]: 17 cannot be rolled on 1d6*10+1d6": (p) => setD66(p, [11, 16], [17, 21]),
    "rows[1]: gap: no row before this one covers 21": (p) => setD66(p, [11, 16], [22, 26]),
    "rows[1]: the range spans numbers that cannot be rolled": (p) => setD66(p, [11, 16], [21, 66]),
    "rows: gap: no row covers 31": (p) => setD66(p, [11, 16], [21, 26]),
    "rows[1].range: must be [low, high]": (p) => (p.fear.rows[1].range = [6, 5]),
    'rows[1].id: "flee000000000000" is already used in': (p) => (p.fear.rows[1].id = p.fear.rows[0].id),
  },
  "cannon.yml": {
    'identifier: "cannon" is already used in': (p) =>
      (p.extra["things/cannon.yml"] = stringify({ ...p.tank.items[0], id: "another000000000" })),
  },
  "stray.yml": {
    "an entry belongs in a pack's folder": (p) => (p.extra["stray.yml"] = stringify(p.gun)),
  },
  "icons.yml": {
    'status.dazed.icon: unknown icon "nothing"': (p) => (p.icons.status.dazed.icon = "nothing"),
    'status.dazed.tint: "beige" must be one of': (p) => (p.icons.status.dazed.tint = "beige"),
    'status: "On Fire" must be lower-case words': (p) => set(p.icons.status, { "On Fire": p.icons.status.dazed }),
  },
  "system.json": {
    'packs: "tables-ru" is not listed': (p) => p.manifest.packs.pop(),
    'packs: "hats-en" is not listed': (p) => (p.extra["hats/gun.yml"] = stringify(p.gun)),
    'packs[0]: "hats-en" has no source folder': (p) => setPack(p, 0, { name: "hats-en" }),
    'packs[1]: "things-en" is listed twice': (p) => setPack(p, 1, { name: "things-en" }),
    'packs[0].path: "packs/things" must be one of: packs/things-en': (p) => setPack(p, 0, { path: "packs/things" }),
    'packs[0].system: "other" must be one of: sample': (p) => setPack(p, 0, { system: "other" }),
    'packs[1].type: "Actor" must be one of: Item': (p) => setPack(p, 1, { type: "Actor" }),
  },
};

function setD66({ fear }: Project, first: number[], second: number[]): void {
  fear.formula = "1d6*10+1d6";
  fear.rows[0].range = first;
  fear.rows[1].range = second;
}

function setPack({ manifest }: Project, index: number, change: object): void {
  manifest.packs = manifest.packs.map((pack, at) => (at === index ? { ...pack, ...change } : pack));
}

for (const [file, faults] of Object.entries(FAULTS)) {
  for (const [cause, spoil] of Object.entries(faults)) {
    test(`refuses, and writes nothing: ${file}: ${cause}`, async () => {
      const project = sampleProject();
      spoil(project);
      const options = await writeProject(project);
      await expect(buildPacks(options)).rejects.toThrow(`${file}: ${cause}`);
      expect(existsSync(options.dist)).toBe(false);
    });
  }
}

test("reports every mistake of a file at once, so a misspelt key shows beside the missing one", async () => {
  const project = sampleProject();
  unset(set(project.gun, { icno: "rat" }), "icon");
  const building = buildPacks(await writeProject(project));
  await expect(building).rejects.toThrow(/gun\.yml: missing key "icon"\n.*gun\.yml: unknown key "icno"$/);
});

test("notices a document that the compiler dropped", async () => {
  const { dist } = await writeProject(sampleProject());
  const keyless = { _id: "gun0000000000000", _key: "" };
  await expect(writePack(path.join(dist, "guns"), [keyless])).rejects.toThrow("guns: holds 0 documents instead of 1");
});
