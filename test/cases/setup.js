import { SYSTEM_ID } from "../../tools/lib/project.js";
import { CaseFailure } from "./failure.js";
import { findItem } from "./paths.js";
import { GRID_SIZE } from "./stage.js";
import { playStep } from "./steps.js";

const SQUARE_GRID = 1;

/** Creates the cast, the scene and the combat of a case, and gives the starting conditions. */
export async function setUp(stage, { cast, combat, walls = [], settings = {} }) {
  await changeSettings(stage, settings);
  stage.scene = await createScene(stage, walls);
  for (const [name, creature] of Object.entries(cast)) {
    const actor = await createActor(stage, name, creature);
    await equip(stage, actor, creature);
    await setState(stage, actor, creature);
    const token = creature.token === false ? undefined : await createToken(stage, actor, name, creature);
    stage.creatures.set(name, { actor, tokenId: token?.id });
  }
  await stage.settle();
  if (combat) await startCombat(stage, combat);
  for (const [target, { conditions = [] }] of Object.entries(cast)) {
    for (const condition of conditions) await playStep(stage, { do: "afflict", target, condition }, []);
  }
}

/** Empties the world for the next case. Combats go first, since ending one may post a card. */
export async function clear(stage) {
  for (const name of ["combats", "scenes", "actors", "items", "messages"]) {
    for (const document of [...stage.client.game[name]]) await document.delete();
    await stage.settle();
  }
  for (const [key, value] of stage.settings) await stage.client.game.settings.set(SYSTEM_ID, key, value);
}

async function changeSettings(stage, wanted) {
  const { settings } = stage.client.game;
  for (const [key, value] of Object.entries(wanted)) {
    stage.settings.set(key, settings.get(SYSTEM_ID, key));
    await settings.set(SYSTEM_ID, key, value);
  }
}

function createScene(stage, segments) {
  const [width, height] = stage.sceneSquares.map((squares) => squares * GRID_SIZE);
  const grid = { type: SQUARE_GRID, size: GRID_SIZE, distance: 2, units: "m" };
  const pixels = (corner) => stage.onScene(corner).map((squares) => squares * GRID_SIZE);
  const walls = segments.map((ends) => ({ c: [ends.slice(0, 2), ends.slice(2)].flatMap(pixels) }));
  const data = { name: "Case", active: true, width, height, padding: 0, grid, walls };
  return stage.window.Scene.create(stage.local(data));
}

async function createActor(stage, name, creature) {
  const { Actor } = stage.window;
  if (creature.class) {
    const actor = await Actor.create(stage.local({ name, type: "character" }));
    await stage.api.setClass(actor, creature.class, stage.local({}));
    return actor;
  }
  const identifier = creature.prop ?? creature.vehicle;
  const type = creature.prop ? "cover" : "vehicle";
  const found = await stage.find(identifier, "Actor");
  if (found.type !== type) throw new CaseFailure(`"${identifier}" is of type ${found.type}, not ${type}`);
  const { _id, folder, ...source } = found.toObject();
  return Actor.create(stage.local({ ...source, name }));
}

async function equip(stage, actor, { items = [], stowed = [], ammo = {} }) {
  const give = (id, ready) => stage.api.give(actor, id, stage.local({ ready, loaded: ammo[id] }));
  for (const id of items) await give(id, true);
  for (const id of stowed) await give(id, false);
  for (const id of Object.keys(ammo).filter((id) => !items.includes(id) && !stowed.includes(id))) {
    if (!findItem(actor, id)) throw new CaseFailure(`${actor.name} has ammo for "${id}", but no such item`);
    await give(id, true);
  }
}

async function setState(stage, actor, { wounds, altitude, share, psy, level, cover }) {
  for (const [key, value] of Object.entries({ wounds, altitude, share, psy, level })) {
    if (value === undefined) continue;
    await actor.update(stage.local({ system: { [key]: value } }));
    // Schema cleaning drops an unknown field and clamps a number without a word.
    if (actor.system[key] !== value) throw new CaseFailure(`${actor.name} can't start with ${key} ${value}`);
  }
  if (cover !== undefined) await stage.api.setCover(actor, stage.local(cover));
}

async function createToken(stage, actor, name, { size, hidden = false }) {
  const [x, y] = stage.onScene(stage.starts.get(name)).map((squares) => squares * GRID_SIZE);
  const [width, height] = [size ?? actor.prototypeToken.width, size ?? actor.prototypeToken.height];
  const data = { name, actorId: actor.id, actorLink: true, x, y, width, height, hidden };
  const [token] = await stage.scene.createEmbeddedDocuments("Token", stage.local([data]));
  return token;
}

async function startCombat(stage, order) {
  const sceneId = stage.scene.id;
  const combat = await stage.window.Combat.create(stage.local({ scene: sceneId, active: true }));
  const combatants = order.map((name, index) => {
    const { actor, tokenId } = stage.creatures.get(name);
    return { ...(tokenId ? { sceneId, tokenId } : {}), actorId: actor.id, initiative: order.length - index };
  });
  await combat.createEmbeddedDocuments("Combatant", stage.local(combatants));
  await combat.startCombat();
  await stage.settle();
}
