// The names that a saved world holds, and that no schema lists: flags, phrase keys in cards, and sheet classes.
import fs from "node:fs";
import path from "node:path";
import { isRecord, readJsonObject } from "../../tools/lib/files.js";
import { DIST, SYSTEM_ID } from "../../tools/lib/project.js";
import { embeddedIn, WORLD_COLLECTIONS } from "../host/common/hierarchy.js";
import { startWorld } from "../host/index.js";
import { subtypesOf } from "./campaign.js";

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
  yield* flagsOn("Actor", window.Actor.fromSource({ name: "Bad", type: "cover", system: { wear: "x" } }).toObject());
  yield* flagsOn("Item", window.Item.fromSource({ name: "Bad", type: "weapon", system: { loaded: "x" } }).toObject());
}

/** On a new scene, so that each flag is one that the Darkness panel wrote. */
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

/** A self-check that is cut short leaves its mark for a later release to find. This ends the client. */
async function* selfCheckFlags(gm, world) {
  await new Promise((resolve, reject) => {
    gm.window.Hooks.once("createActor", () => resolve(gm.dropAfterWrites(1)));
    gm.game.system.api.selfCheck().then(resolve, reject);
  });
  await world.settle();
  yield* [...savedFlags(world.save())].filter((line) => line.startsWith("flag Actor."));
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

/** One line for each name. `saved` is a campaign that this build has played. */
export async function surveyNames(saved) {
  // The campaign sets a switch of its scene by itself, which says nothing of the system.
  const lines = [...savedFlags({ ...saved, scenes: saved.scenes.map((scene) => ({ ...scene, flags: {} })) })];
  lines.push(...phraseLines());
  const world = await startWorld({ version: 13 });
  try {
    const gm = await world.connect("gm");
    for (const source of [sheetLines, packedFlags, badFieldFlags, switchFlags, selfCheckFlags])
      for await (const line of source(gm, world)) lines.push(line);
  } finally {
    await world.close();
  }
  return [...new Set(lines)].sort();
}
