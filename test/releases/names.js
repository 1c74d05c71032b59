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

/** A side's turn in which a player queues a press with no GM online, and the GM who comes and writes the recap. */
async function* byPostFlags(gm, world) {
  const { Actor, Combat, Scene } = gm.window;
  await gm.game.settings.set(SYSTEM_ID, "turnOrder", "sides");
  const scene = await Scene.create({ name: "Forum", active: true });
  const combat = await Combat.create({ scene: scene.id, active: true });
  const refs = [];
  for (const [place, role] of ["guardsman", "winx"].entries()) {
    const ownership = place ? {} : { [world.userId("alice")]: OWNER };
    const actor = await Actor.create({ name: role, type: "character", ownership });
    await gm.game.system.api.setClass(actor, role);
    const token = await actor.getTokenDocument({ x: place * 100, y: 0, actorLink: true });
    const [{ id: tokenId }] = await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    await combat.createEmbeddedDocuments("Combatant", [
      { tokenId, sceneId: scene.id, actorId: actor.id, initiative: -place },
    ]);
    refs.push(actor.uuid);
  }
  await combat.startCombat();
  await world.settle();
  await gm.disconnect();

  const { game, window } = await world.connect("alice");
  const { api } = game.system;
  await api.apply(await api.act(refs[0], "grab", { target: refs[1], dice: { check: [1] } }));
  await api.act(refs[0], "end-turn");
  await api.news();
  window.document.querySelector('#jh-news [data-action="done"]').click();
  await world.settle();
  yield* savedFlags(world.save());

  const back = await world.connect("gm");
  await world.settle();
  await back.game.combat.delete();
  await world.settle();
  const ending = back.game.messages.find(({ system }) => system.action === "end-battle");
  (await back.renderMessage(ending.id)).querySelector('[data-press="recap"]').click();
  await world.settle();
  yield* savedFlags(world.save());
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
const SOURCES = [
  sheetLines,
  packedFlags,
  badFieldFlags,
  deathFlags,
  prayerFlags,
  byPostFlags,
  switchFlags,
  selfCheckFlags,
];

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
