import { SYSTEM_ID } from "../../tools/lib/project.js";
import { CaseFailure } from "./failure.js";
import { findItem } from "./paths.js";
import { DISPOSITIONS, GRID_SIZE } from "./stage.js";
import { playStep } from "./steps.js";

const SQUARE_GRID = 1;
const FOUND_TYPES = { prop: "cover", vehicle: "vehicle", npc: "npc", ship: "ship", transport: "transport" };
const STORED_AS_GIVEN = [
  "wounds",
  "altitude",
  "share",
  "psy",
  "level",
  "reputation",
  "bulk",
  "money",
  "damage",
  "running",
  "antimatter",
  "reactorOff",
  "radio",
  "sensors",
  "course",
];
/** A case starts from its numbers, and not from an edit that led to them. */
const NO_AFTERMATH = { junkHorizon: true };
const ATTRIBUTES = { strength: 3, agility: 3, wits: 3, empathy: 3 };

/** Creates the cast, the scene and the combat of a case, and gives the starting conditions. */
export async function setUp(stage, { cast, combat, walls = [], settings = {}, scene = {}, darkness = 0 }) {
  await changeSettings(stage, settings);
  stage.scene = await createScene(stage, walls, scene);
  for (const [name, creature] of Object.entries(cast)) {
    const actor = await createActor(stage, name, creature);
    await equip(stage, actor, creature);
    await setState(stage, actor, creature);
    const token = creature.token === false ? undefined : await createToken(stage, actor, name, creature);
    stage.creatures.set(name, { actor, tokenId: token?.id });
  }
  for (const [name, creature] of Object.entries(cast))
    if (creature.ship) await takeAboard(stage, stage.actor(name), creature);
  await stage.settle();
  if (combat) await startCombat(stage, combat);
  for (const [target, { conditions = [] }] of Object.entries(cast)) {
    for (const condition of conditions) await playStep(stage, { do: "afflict", target, condition }, []);
  }
  await setDarkness(stage, darkness);
}

/** Empties the world for the next case. Combats go first, since ending one may post a card. */
export async function clear(stage) {
  await setDarkness(stage, 0);
  for (const name of ["combats", "scenes", "actors", "items", "messages"]) {
    for (const document of [...stage.client.game[name]]) await document.delete();
    await stage.settle();
  }
  for (const [key, value] of stage.settings) await stage.client.game.settings.set(SYSTEM_ID, key, value);
}

async function setDarkness(stage, points) {
  const amount = points - (await stage.api.darkness());
  if (amount === 0) return;
  const message = await stage.api.act(null, "darkness", stage.local({ option: "adjust", amount }));
  await stage.settle();
  if (message && (await stage.api.darkness()) !== points) await stage.api.apply(message);
  await stage.settle();
  if ((await stage.api.darkness()) !== points) throw new CaseFailure(`the Darkness can't be set to ${points}`);
}

async function changeSettings(stage, wanted) {
  const { settings } = stage.client.game;
  for (const [key, value] of Object.entries(wanted)) {
    stage.settings.set(key, settings.get(SYSTEM_ID, key));
    await settings.set(SYSTEM_ID, key, value);
  }
}

function createScene(stage, segments, switches) {
  const [width, height] = stage.sceneSquares.map((squares) => squares * GRID_SIZE);
  const grid = { type: SQUARE_GRID, size: GRID_SIZE, distance: 2, units: "m" };
  const pixels = (corner) => stage.onScene(corner).map((squares) => squares * GRID_SIZE);
  const walls = segments.map((ends) => ({ c: [ends.slice(0, 2), ends.slice(2)].flatMap(pixels) }));
  const data = { name: "Case", active: true, width, height, padding: 0, grid, walls, flags: { [SYSTEM_ID]: switches } };
  return stage.window.Scene.create(stage.local(data));
}

async function createActor(stage, name, creature) {
  const { Actor } = stage.window;
  if (creature.class) {
    const actor = await Actor.create(stage.local({ name, type: "character" }));
    await stage.api.setClass(actor, creature.class, stage.local({}));
    return actor;
  }
  if (creature.horizon) return createExplorer(stage, name, creature.horizon);
  const kind = Object.keys(FOUND_TYPES).find((key) => key in creature);
  const [identifier, type] = [kind === "ship" ? `ship-class-${creature.ship}` : creature[kind], FOUND_TYPES[kind]];
  const found = await stage.find(identifier, "Actor");
  if (found.type !== type) throw new CaseFailure(`"${identifier}" is of type ${found.type}, not ${type}`);
  const { _id, folder, ...source } = found.toObject();
  return Actor.create(stage.local({ ...source, name }));
}

async function createExplorer(stage, name, numbers) {
  const groupOf = (key) => (key in ATTRIBUTES ? "attributes" : "skills");
  const system = { attributes: { ...ATTRIBUTES }, skills: {} };
  for (const [key, value] of Object.entries(numbers)) system[groupOf(key)][key] = value;
  const actor = await stage.window.Actor.create(stage.local({ name, type: "explorer", system }));
  for (const [key, value] of Object.entries(numbers)) {
    if (actor?.system[groupOf(key)][key] !== value) throw new CaseFailure(`${name} can't start with ${key} ${value}`);
  }
  return actor;
}

async function equip(stage, actor, { items = [], stowed = [], ammo = {}, magazines = {} }) {
  const give = (id, ready) => stage.api.give(actor, id, stage.local({ ready, loaded: ammo[id] }));
  for (const id of items) await give(id, true);
  for (const id of stowed) await give(id, false);
  for (const id of Object.keys(ammo).filter((id) => !items.includes(id) && !stowed.includes(id))) {
    if (!findItem(actor, id)) throw new CaseFailure(`${actor.name} has ammo for "${id}", but no such item`);
    await give(id, true);
  }
  for (const [id, spares] of Object.entries(magazines)) {
    const item = findItem(actor, id);
    await item?.update(stage.local({ system: { magazines: spares } }));
    if (item?.system.magazines !== spares) throw new CaseFailure(`${actor.name} can't have magazines for "${id}"`);
  }
}

/** A berth is `bridge`, `ashore`, `aboard`, or a module's identifier. */
async function takeAboard(stage, ship, { crew = {}, berths = {}, flaw }) {
  const placeOf = (place) => (place === "aboard" ? "" : (findItem(ship, place)?.id ?? place));
  const system = {
    crew: Object.fromEntries(Object.entries(crew).map(([post, name]) => [post, stage.actor(name).uuid])),
    berths: Object.entries(berths).map(([name, place]) => ({ ref: stage.actor(name).uuid, place: placeOf(place) })),
    ...(flaw && { flaw }),
  };
  await ship.update(stage.local({ system }));
}

async function setState(stage, actor, { health, mind, cover, broken = [], parts = {}, ...creature }) {
  const itemStates = [
    ...broken.map((id) => [id, { broken: true }]),
    ...Object.entries(parts).map(([id, n]) => [id, { parts: n }]),
  ];
  for (const [id, system] of itemStates) {
    if (!findItem(actor, id)) throw new CaseFailure(`${actor.name} has no item "${id}"`);
    await findItem(actor, id).update(stage.local({ system }));
  }
  for (const [key, value] of STORED_AS_GIVEN.map((field) => [field, creature[field]])) {
    if (value === undefined) continue;
    await actor.update(stage.local({ system: { [key]: value } }), stage.local(NO_AFTERMATH));
    // Schema cleaning drops an unknown field and clamps a number without a word.
    if (actor.system[key] !== value) throw new CaseFailure(`${actor.name} can't start with ${key} ${value}`);
  }
  for (const [key, lost, value] of [
    ["health", "damage", health],
    ["mind", "stress", mind],
  ]) {
    if (value === undefined) continue;
    await actor.update(stage.local({ system: { [lost]: actor.system[key]?.max - value } }), stage.local(NO_AFTERMATH));
    if (actor.system[key]?.value !== value) throw new CaseFailure(`${actor.name} can't start with ${key} ${value}`);
  }
  await actor.syncMarkers();
  if (cover !== undefined) await stage.api.setCover(actor, stage.local(cover));
}

async function createToken(stage, actor, name, creature) {
  const { size, hidden = false, disposition = creature.horizon || creature.npc ? "neutral" : undefined } = creature;
  const [x, y] = stage.onScene(stage.starts.get(name)).map((squares) => squares * GRID_SIZE);
  const [width, height] = [size ?? actor.prototypeToken.width, size ?? actor.prototypeToken.height];
  const data = {
    name,
    actorId: actor.id,
    actorLink: true,
    x,
    y,
    width,
    height,
    hidden,
    disposition: DISPOSITIONS[disposition],
  };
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
