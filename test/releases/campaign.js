// Plays a world into being, through the public API, until it holds one of everything that the system stores.
import { startWorld } from "../host/index.js";

const SYSTEM = "junk-horizon";
const SQUARE = 100;
const OWNER = 3;

export const subtypesOf = ({ window }, documentName) => Object.keys(window.CONFIG[documentName].dataModels);

/** A value other than the initial one wherever the field says what it takes, so that a reset would show. */
function unusual(field, initial) {
  if (field.fields)
    return Object.fromEntries(Object.entries(field.fields).map(([key, each]) => [key, unusual(each, initial[key])]));
  if (Array.isArray(field.choices)) return field.choices.findLast((choice) => choice !== initial) ?? initial;
  if (typeof initial === "number") return initial < (field.max ?? Infinity) ? initial + 1 : initial - 1;
  return typeof initial === "boolean" ? !initial : initial;
}

/** For each subtype, a homebrew document and, if the compendia have one, a stock one. */
async function addEverySubtype(gm, documentName) {
  const { game, window } = gm;
  const packs = game.packs.filter((pack) => pack.documentName === documentName && pack.collection.endsWith("-ru"));
  for (const type of subtypesOf(gm, documentName)) {
    const { system } = new window[documentName].implementation({ name: type, type });
    const own = { ...unusual(system.schema, system.toObject()), description: "<p>Своё, <b>not stock</b></p>" };
    await window[documentName].create({ name: `Homebrew ${type}`, type, system: own });
    const pack = packs.find(({ index }) => index.some((row) => row.type === type));
    const stock = await pack?.getDocument(pack.index.find((row) => row.type === type)._id);
    if (stock) await window[documentName].create(game.items.fromCompendium(stock));
  }
}

async function addLibrary(gm) {
  const { game, foundry, Folder, JournalEntry, Macro, RollTable } = gm.window;
  await Folder.create({ name: "Squad", type: "Actor" });
  await JournalEntry.create({
    name: "Notes",
    pages: [{ name: "Plan", type: "text", text: { content: "<p>Go.</p>" } }],
  });
  await Macro.create({ name: "Darkness", type: "script", command: "return game.system.api.darkness();" });
  const [table] = await game.packs.get(`${SYSTEM}.tables-en`).getDocuments();
  await RollTable.create(game.tables.fromCompendium(table));
  const packed = { Actor: game.actors.getName("Guardsman"), Item: await game.system.api.find("lasgun") };
  for (const [type, document] of Object.entries(packed)) {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ label: `Own ${type}s`, type });
    await pack.importDocument(document);
  }
}

async function changeSettings({ game }) {
  for (const { namespace, key, config, type, default: usual, range } of game.settings.settings.values()) {
    // A table that plays one ruleset, or applies at once, would have less in it.
    if (namespace !== SYSTEM || !config || ["ruleset", "autoApply"].includes(key)) continue;
    const value = { Boolean: !usual, Number: range?.max ?? usual, String: usual === "1d6" ? "1к4" : usual }[type.name];
    await game.settings.set(namespace, key, value ?? usual);
  }
}

const CAST = {
  Guardsman: { role: "guardsman", player: "alice", at: [0, 0], kit: ["lasgun", "ammunition", "frag-grenade"] },
  Inquisitor: { role: "inquisitor", player: "bob", at: [0, 2], kit: ["bolt-pistol", "inflict-pain"] },
  Winx: { role: "winx", at: [6, 0], kit: ["fairy-wand", "cupcake"] },
  Navigator: { type: "explorer", player: "alice", at: [0, 8], kit: ["saber", "flight-suit"] },
  Thug: { type: "npc", at: [1, 8], kit: ["blade"] },
};

async function setScene(world, gm) {
  const { Actor, Scene, game } = gm.window;
  const { api } = game.system;
  const flags = { [SYSTEM]: { rough: true } };
  const scene = await Scene.create({ name: "Field", active: true, grid: { type: 1, size: SQUARE }, flags });
  await scene.createEmbeddedDocuments("Wall", [{ c: [0, 500, 900, 500] }]);
  const place = async (actor, name, [x, y], actorLink) => {
    const token = await actor.getTokenDocument({ name, x: x * SQUARE, y: y * SQUARE, actorLink });
    await scene.createEmbeddedDocuments("Token", [token.toObject()]);
  };
  for (const [name, { type = "character", role, player, at, kit }] of Object.entries(CAST)) {
    const actor = await Actor.create({ name, type, ownership: player ? { [world.userId(player)]: OWNER } : {} });
    if (role) await api.setClass(actor, role);
    for (const identifier of kit) await api.give(actor, identifier, { ready: true });
    await place(actor, name, at, !!player);
  }
  await place(game.actors.getName("Winx"), "Untouched twin", [9, 2], false);
  await place(await Actor.create(game.actors.fromCompendium(await api.find("tree"))), "Tree", [12, 3], false);
  return scene;
}

async function fight(world, gm, alice, scene) {
  const at = (name) => scene.tokens.getName(name).actor;
  const { api } = gm.game.system;
  const act = async (client, name, action, { target, ...options }) => {
    const given = { ...options, ...(target && { target: at(target).uuid }), override: true };
    const message = await client.game.system.api.act(name && at(name).uuid, action, given);
    await world.settle();
    if (!message) throw new Error(`${action} was refused: ${client.notifications.at(-1)?.message}`);
    return gm.game.messages.get(message.id);
  };
  const shoot = (damage) =>
    act(alice, "Guardsman", "attack", { target: "Winx", dice: { check: [1], damage: [damage] } });

  await api.give(at("Winx"), "staff");
  await at("Winx")
    .items.find(({ type }) => type === "gear")
    .update({ system: { quantity: 3 } });
  await api.apply(await shoot(7));
  const undone = await shoot(5);
  await api.apply(undone);
  await api.undo(undone);
  await act(gm, null, "afflict", { target: "Winx", condition: { id: "bleeding", until: "battle" } });
  await api.setCover(at("Guardsman"), "bushes");
  await act(gm, null, "injure", { target: "Thug" });
  await act(gm, null, "darkness", { option: "adjust", amount: 4 });
  await act(alice, "Navigator", "roll", { skill: "observation", pray: true, dice: { pool: [1, 2, 3] } });

  const combat = await gm.window.Combat.create({ scene: scene.id, active: true });
  const combatants = Object.keys(CAST).map((name, index) => {
    const { id, actorId } = scene.tokens.getName(name);
    return { tokenId: id, sceneId: scene.id, actorId, initiative: 10 - index };
  });
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
  await world.settle();
  await shoot(6);
  await act(gm, "Inquisitor", "cast", { power: "inflict-pain", target: "Winx", dice: highDice });
  await act(gm, "Navigator", "attack", { target: "Thug", with: "saber", dice: highDice });
  await gm.window.ChatMessage.create({ content: "Plain talk." });
  const standing = { choices: { protect: "safely" }, friends: [at("Inquisitor").uuid], onlyAway: true };
  await at("Guardsman").update({ flags: { [SYSTEM]: { standing } } });
}

/** High, but with no doubles. */
const highDice = (purpose, count, faces) =>
  ["cast", "pool"].includes(purpose) ? Array.from({ length: count }, (_, index) => faces - (index % faces)) : undefined;

/** The saved world. `watch` is given the GM's client before anything happens. */
export async function playCampaign({ version = 13, watch = () => {} } = {}) {
  const world = await startWorld({ version });
  try {
    const [gm, alice] = [await world.connect("gm"), await world.connect("alice")];
    watch(gm);
    const scene = await setScene(world, gm);
    await world.settle();
    await fight(world, gm, alice, scene);
    for (const documentName of ["Actor", "Item"]) await addEverySubtype(gm, documentName);
    await addLibrary(gm);
    await changeSettings(gm);
    await world.settle();
    const [error] = [...gm.errors, ...alice.errors];
    if (error) throw new Error(`The campaign did not play cleanly: ${error}`);
    return world.save();
  } finally {
    await world.close();
  }
}
