// The practice table's starter skirmish, made through the system's public API as a GM's macro would.

const SQUARE = 100;
const OWNER = 3;
const ALWAYS = 50;

const SQUAD = [
  { name: "Guardsman", role: "guardsman", player: "Alice", at: [2, 5], kit: ["lasgun", "ammunition", "frag-grenade"] },
  {
    name: "Inquisitor",
    role: "inquisitor",
    player: "Bob",
    at: [2, 8],
    kit: ["bolt-pistol", "chainsword", "ammunition", "inflict-pain"],
  },
  { name: "Winx", role: "winx", at: [8, 4], kit: ["fairy-wand", "chameleon", "flash", "healer"] },
  { name: "Witch", role: "witch", at: [11, 7], kit: ["dragon-breath-potion", "staff", "spasm", "bloom"] },
  { name: "Earth Pony", role: "earth-pony", at: [8, 9], kit: ["cupcake"] },
];

// For trying Horizon. They wait under Actors, to be dragged onto the map or played without one.
const CREW = [
  {
    name: "Navigator",
    player: "Alice",
    attributes: { strength: 4 },
    skills: { "melee-combat": 2, pilot: 3 },
    kit: ["saber", "pistol", "flight-suit"],
  },
  {
    name: "Surgeon",
    player: "Bob",
    attributes: { wits: 4 },
    skills: { "melee-combat": 1, medicurgy: 3 },
    kit: ["blade", "protective-clothing", "medkit"],
  },
];

const SCENERY = [
  { cover: "bushes", at: [3, 8] },
  { cover: "tree", at: [10, 7] },
  { cover: "house-wall", at: [5, 1] },
];

async function tokenOf(actor, [x, y]) {
  return (await actor.getTokenDocument({ x: x * SQUARE, y: y * SQUARE })).toObject();
}

export async function seedSkirmish({ game, Actor, Scene }) {
  const { api } = game.system;
  const tokens = [];
  for (const { name, role, player, at, kit } of SQUAD) {
    const user = game.users.find((each) => each.name === player);
    const actor = await Actor.create({ name, type: "character", ownership: user ? { [user.id]: OWNER } : {} });
    await api.setClass(actor, role);
    for (const identifier of kit) await api.give(actor, identifier);
    await actor.update({ prototypeToken: { actorLink: Boolean(user), displayName: ALWAYS } });
    await user?.update({ character: actor.id });
    tokens.push(await tokenOf(actor, at));
  }
  for (const { name, player, kit, ...data } of CREW) {
    const user = game.users.find((each) => each.name === player);
    const actor = await Actor.create({ name, type: "explorer", system: data, ownership: { [user.id]: OWNER } });
    for (const identifier of kit) await api.give(actor, identifier);
  }
  for (const { cover, at } of SCENERY) {
    tokens.push(await tokenOf(await Actor.create(game.actors.fromCompendium(await api.find(cover))), at));
  }
  const size = { width: 14 * SQUARE, height: 12 * SQUARE, padding: 0, grid: { type: 1, size: SQUARE } };
  const scene = await Scene.create({ name: "Skirmish", active: true, ...size });
  await scene.createEmbeddedDocuments("Token", tokens);
  // The welcome card is for a world that is still empty.
  for (const welcome of [...game.messages]) await welcome.delete();
}
