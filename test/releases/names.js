// The names that a saved world holds, and that no schema lists: flags, phrase keys in cards, and sheet classes.
import fs from "node:fs";
import path from "node:path";
import { isRecord, readJsonObject } from "../../tools/lib/files.js";
import { DIST, SYSTEM_ID } from "../../tools/lib/project.js";
import { embeddedIn, WORLD_COLLECTIONS } from "../host/common/hierarchy.js";
import { startWorld } from "../host/index.js";
import { subtypesOf } from "./campaign.js";

const OWNER = 3;

function* flagsOn(documentName, source) {
  for (const key of Object.keys(source.flags?.[SYSTEM_ID] ?? {})) yield `flag ${documentName}.${key}`;
  for (const [childName, field] of Object.entries(embeddedIn(documentName)))
    for (const child of source[field] ?? []) yield* flagsOn(childName, child);
  if (source.delta) yield* flagsOn("Actor", source.delta);
}

export function* savedFlags(saved) {
  for (const [documentName, key] of Object.entries(WORLD_COLLECTIONS))
    for (const source of saved[key]) yield* flagsOn(documentName, source);
}

async function* packedFlags({ game }) {
  for (const pack of game.packs.filter(({ metadata }) => metadata.packageType === "system"))
    for (const document of await pack.getDocuments()) yield* flagsOn(pack.documentName, document.toObject());
}

function* badFieldFlags({ window }) {
  const bad = {
    Actor: { type: "character", system: { faction: "x" }, items: [] },
    Item: { type: "weapon", system: { damage: "x x" } },
  };
  for (const [documentName, data] of Object.entries(bad)) {
    const document = window[documentName].implementation.fromSource({ name: "Bad", effects: [], ...data });
    yield* flagsOn(documentName, document.toObject());
  }
}

/** A death puts a marker on its actor, and whoever deletes a card notes that its last step is over. */
async function* deathFlags({ game, window }, world) {
  const target = await window.Actor.create({ name: "Doomed", type: "character" });
  const card = await game.system.api.act(null, "damage", { target, amount: 99 });
  await world.settle();
  yield* flagsOn("Actor", target.toObject());
  await card.delete();
  await world.settle();
  yield* flagsOn("User", game.user.toObject());
}

/** With no GM online, a player keeps the Darkness Points that a prayer earns. */
async function* prayerFlags(gm, world) {
  const ownership = { [world.userId("alice")]: OWNER };
  const { uuid } = await gm.window.Actor.create({ name: "Devout", type: "explorer", ownership });
  await gm.disconnect();
  const { game } = await world.connect("alice");
  await game.system.api.act(uuid, "roll", { skill: "force", pray: true, dice: (_, count) => Array(count).fill(1) });
  await world.settle();
  yield* flagsOn("User", game.user.toObject());
}

/** The switches of the Darkness panel. */
async function* switchFlags({ window }, world) {
  const scene = await window.Scene.create({ name: "Switches", active: true });
  await world.settle();
  window.document.querySelector('.jh-darkness [data-action="fold"]').click();
  await world.settle();
  const switches = () => window.document.querySelectorAll('.jh-darkness [data-action="surroundings"]');
  for (let index = 0; index < switches().length; index++) {
    switches()[index].click();
    await world.settle();
  }
  yield* flagsOn("Scene", scene.toObject());
}

/** A self-check that is cut short leaves its mark for a later release to find. */
async function* selfCheckFlags({ game, window }) {
  const actor = await new Promise((resolve, reject) => {
    window.Hooks.once("createActor", resolve);
    game.system.api.selfCheck().catch(reject);
  });
  yield* flagsOn("Actor", actor.toObject());
}

/** Foundry stores a user's choice of sheet by the name of its class. */
function* sheetLines(gm) {
  for (const documentName of ["Actor", "Item"]) {
    for (const type of subtypesOf(gm, documentName)) {
      const { sheet } = new gm.window[documentName].implementation({ name: type, type });
      yield `sheet ${documentName}.${type} is ${sheet.constructor.name}`;
    }
  }
}

const keysOf = (table) =>
  Object.entries(table).flatMap(([key, value]) =>
    isRecord(value) ? keysOf(value).map((end) => `${key}.${end}`) : key,
  );

/** A key counts while every language has it. */
export function phraseLines(folder = path.join(DIST, "lang")) {
  const [first, ...others] = fs
    .readdirSync(folder)
    .map((file) => new Set(keysOf(readJsonObject(path.join(folder, file)))));
  return [...first].filter((key) => others.every((keys) => keys.has(key))).map((key) => `phrase ${key}`);
}

/** What the campaign does not leave behind. Each gets the GM of a new world. */
const SOURCES = [sheetLines, packedFlags, badFieldFlags, deathFlags, prayerFlags, switchFlags, selfCheckFlags];

/** One line for each name. `saved` is a campaign that this build has played. */
export async function surveyNames(saved) {
  // The campaign sets a switch of its scene by itself, which says nothing of the system.
  const lines = [...savedFlags({ ...saved, scenes: saved.scenes.map((scene) => ({ ...scene, flags: {} })) })];
  lines.push(...phraseLines());
  for (const source of SOURCES) {
    const world = await startWorld({ version: 13 });
    try {
      for await (const line of source(await world.connect("gm"), world)) lines.push(line);
    } finally {
      await world.close();
    }
  }
  return [...new Set(lines)].sort();
}
