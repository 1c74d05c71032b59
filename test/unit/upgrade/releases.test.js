// The two promises: a world saved by a release opens whole in every later one, and what a macro or a module could use
// in a release is there in every later one. If a test here fails, change the system; never the record.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { MIGRATIONS } from "../../../src/data/upgrade/migrations.ts";
import { WORLD_COLLECTIONS } from "../../host/common/hierarchy.js";
import { subtypesOf } from "../../releases/campaign.js";
import { phraseLines, savedFlags } from "../../releases/names.js";
import { checkWritable, readRecords, writeRecord } from "../../releases/records.js";
import { brokenPromises, survey } from "../../releases/surface.js";
import { BOTH_VERSIONS } from "../../tiers.js";
import { tempFolder } from "../tools/folders.js";
import { closingWorlds, FORMAT, SYSTEM, visitStored } from "./worlds.js";

const RECORDS = readRecords();
const FIELDS_ADDED_AFTER = {
  "0.1.0": ["price: 0", "debt: 0", "experience: 0", "radiation: 0", "ledger: []", "relationships: []", "steps: []"],
};
const open = closingWorlds();

const migrated = (saved) =>
  visitStored(structuredClone(saved), (kind, data, type) => MIGRATIONS.forEach((each) => each[kind]?.(data, type)));

describe("this build", () => {
  let today;
  beforeAll(async () => void (today = await survey()));

  it("still has everything that any release offered", () => {
    expect(RECORDS.length).toBeGreaterThan(0);
    for (const { surface, release } of RECORDS) expect(brokenPromises(surface, today.surface), release).toEqual([]);
  });

  it.each(["flag", "phrase", "sheet"])("still has every %s name that a release could store", (kind) => {
    for (const { names, release } of RECORDS) {
      const promised = names.filter((line) => line.startsWith(`${kind} `));
      expect(promised.length, release).toBeGreaterThan(0);
      expect(brokenPromises(promised, today.names), release).toEqual([]);
    }
  });
});

it("a phrase key counts as gone once one language lacks it", () => {
  const folder = tempFolder({
    "en.json": { JH: { Card: { a: "A", b: "B" } } },
    "ru.json": { JH: { Card: { a: "А" } } },
  });
  expect(brokenPromises(["phrase JH.Card.a", "phrase JH.Card.b"], phraseLines(folder))).toEqual(["phrase JH.Card.b"]);
});

it("a flag is named by its kind of document, however deep that is embedded", () => {
  const empty = Object.fromEntries(Object.values(WORLD_COLLECTIONS).map((key) => [key, []]));
  const effects = [{ flags: { [SYSTEM]: { key: "aim" }, core: { overlay: true } } }];
  const scenes = [{ flags: { [SYSTEM]: { dark: true } }, tokens: [{ delta: { effects } }] }];
  expect([...savedFlags({ ...empty, scenes })]).toEqual(["flag Scene.dark", "flag ActiveEffect.key"]);
});

it("an addition breaks no promise; a removal or a change of type does", () => {
  const promised = ["api.act: function", "result odds: number", "result prayer"];
  expect(brokenPromises(promised, [...promised.slice(0, 2), "result prayer: number", "api.new: function"])).toEqual([]);
  expect(brokenPromises(promised, ["result odds: string"])).toEqual(promised);
});

describe.each(RECORDS.flatMap((record) => BOTH_VERSIONS.map((version) => ({ ...record, version }))))(
  "the world saved by $release, as v$version",
  ({ release, saved, surface, version }) => {
    it("has every value that it was saved with, for a player who comes before any GM", async () => {
      const { game } = await (await open({ version, saved })).join("alice");
      const expected = migrated(saved);
      expect(migrated(expected), "a migration must leave new data alone").toEqual(expected);
      for (const name of ["actors", "items", "messages", "tables", "combats", "journal", "macros", "folders"]) {
        expect(expected[name].length, name).toBeGreaterThan(0);
        expect(JSON.parse(JSON.stringify(game[name].contents)), name).toMatchObject(expected[name]);
      }
      for (const { _id, tokens } of expected.scenes) {
        for (const { _id: id, delta } of tokens.filter(({ delta }) => delta?.system))
          expect(game.scenes.get(_id).tokens.get(id).actor.toObject().system).toMatchObject(delta.system);
      }
      for (const { _id, rolls } of saved.messages) {
        const revived = game.messages.get(_id).rolls.map(({ constructor, total }) => [constructor.name, total]);
        expect(revived).toEqual(rolls.map(JSON.parse).map((roll) => [roll.class, roll.total]));
      }
      for (const [id, value] of Object.entries(saved.settings).filter(([id]) => id.startsWith(SYSTEM)))
        expect(game.settings.get(...id.split(".")), id).toEqual(value);
      expect(game.system.api.darkness()).toBe(5);
    });

    it("gives each later field its initial value, and the GM's arrival writes to no actor or item", async () => {
      const world = await open({ version, saved });
      const { game, window } = await world.join("gm");
      await world.settle();
      const { actors, items } = world.save();
      expect({ actors, items }).toEqual({ actors: migrated(saved).actors, items: migrated(saved).items });

      const stored = [...actors, ...items, ...actors.flatMap((actor) => actor.items)];
      const added = new Set();
      for (const document of [
        ...game.actors,
        ...game.items,
        ...game.actors.contents.flatMap((each) => each.items.contents),
      ]) {
        const { documentName, type, id } = document;
        const blank = new window.CONFIG[documentName].documentClass({ name: "Blank", type }).toObject().system;
        const old = stored.find(({ _id }) => _id === id).system;
        for (const [field, value] of Object.entries(document.toObject().system).filter(([key]) => !(key in old))) {
          expect(value, `${type}.${field}`).toEqual(blank[field]);
          added.add(`${field}: ${JSON.stringify(value)}`);
        }
      }
      expect([...added]).toEqual(expect.arrayContaining(FIELDS_ADDED_AFTER[release] ?? []));
    });

    it("holds every subtype of its release, draws every sheet and card, and plays on", async () => {
      const world = await open({ version, saved });
      const gm = await world.join("gm");
      const { game } = gm;
      const packs = game.packs.filter(({ metadata }) => metadata.packageType === "world");
      const packed = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const documents = [...game.actors, ...game.items, ...packed];
      const held = new Set([...documents, ...game.messages].map(({ documentName, type }) => `${documentName}.${type}`));
      const offered = surface.flatMap((line) => /^data (\w+\.\w+)\.system:/.exec(line)?.[1] ?? []);
      expect(offered.filter((subtype) => !held.has(subtype))).toEqual([]);
      expect(offered.length).toBeGreaterThan(subtypesOf(gm, "Actor").length);
      for (const { sheet, name } of documents) {
        await sheet.render({ force: true });
        await world.settle();
        expect(sheet.element.querySelector(".jh-bad-fields"), name).toBeNull();
        await sheet.close();
      }
      const cards = game.messages.filter(({ type }) => type === "action");
      for (const { id } of cards) expect((await gm.renderMessage(id)).querySelector(".jh-card")).not.toBeNull();

      const { api } = game.system;
      const winx = game.scenes.active.tokens.getName("Winx").actor;
      const [applied, undone, pending] = cards.filter(({ system }) => system.action === "attack");
      const left = [winx.system.health.value];
      for (const step of [() => api.apply(pending), () => api.undo(applied), () => api.apply(undone)]) {
        expect(await step()).toBe(true);
        left.push(winx.system.health.value);
      }
      expect(left.slice(1).map((value, index) => value - left[index])).toEqual([-6, 7, -5]);
      const cast = cards.find(({ system }) => system.action === "cast");
      expect(await api.respond(cast, cast.system.prompts[0].id, { accept: true })).toBe(true);
      await game.combat.nextTurn();
      await world.settle();
      expect([game.combat.combatant.name, world.save().settings[FORMAT]]).toEqual([
        "Inquisitor",
        MIGRATIONS.length + 1,
      ]);
    });
  },
);

it("a record is replaced only when asked, and never once its release is tagged", () => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "junk-horizon-records-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const record = {
    saved: { actors: [{ name: "Ada" }], settings: { [FORMAT]: 3 } },
    surface: ["api.act: function"],
    names: ["flag User.seals"],
  };
  checkWritable("1.0.0", { root });
  writeRecord("1.0.0", record, root);
  expect(readRecords(root)).toEqual([{ release: "1.0.0", ...record }]);
  expect(() => checkWritable("1.0.0", { root })).toThrow("has a record already");
  checkWritable("1.0.0", { root, replace: true });

  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  for (const words of ["init -q", "commit -q --allow-empty --no-gpg-sign -m release", "tag --no-sign v1.0.0"])
    execFileSync("git", [...identity, ...words.split(" ")], { cwd: root });
  expect(() => checkWritable("1.0.0", { root, replace: true })).toThrow("has been released");
});
