// The saved worlds that are measured.
import { startWorld } from "../test/host/index.js";

const SQUARE = 100;
const OWNER = 3;
const SQUADS_IN_A_ROW = 5;

const aura = (key, kind, scope) => ({
  name: key,
  flags: {
    "junk-horizon": {
      key,
      label: key,
      rules: [{ kind, value: 1, scope, when: "" }],
      aura: { affects: "allies", radius: 4, members: null },
    },
  },
});

const KINDS = {
  Guardsman: { role: "guardsman", kit: ["lasgun", "ammunition", "frag-grenade"] },
  Sergeant: { role: "guardsman", kit: ["lasgun"], effect: aura("Orders", "bonus", "attack") },
  Winx: { role: "winx", kit: ["fairy-wand"] },
  Guardian: { role: "winx", kit: ["fairy-wand"], effect: aura("Ward", "soak", "") },
};

/** Ten tokens: four a side, one of them with an aura, and two pieces of cover between them. */
const SQUAD = [
  ...[0, 1, 2].map((y) => ["Guardsman", 0, y]),
  ["Sergeant", 1, 3],
  ...[0, 1, 2].map((y) => ["Winx", 8, y]),
  ["Guardian", 9, 3],
  ...[0, 2].map((y) => ["Bushes", 7, y]),
];

const cornerOf = (squad) => [(squad % SQUADS_IN_A_ROW) * 12, Math.floor(squad / SQUADS_IN_A_ROW) * 6];

async function muster({ game, Actor }) {
  const { api } = game.system;
  const actors = { Bushes: await Actor.create(game.actors.fromCompendium(await api.find("bushes"))) };
  for (const [name, { role, kit, effect }] of Object.entries(KINDS)) {
    const actor = (actors[name] = await Actor.create({ name, type: "character" }));
    await api.setClass(actor, role);
    for (const identifier of kit) await api.give(actor, identifier, { ready: true });
    if (effect) await actor.createEmbeddedDocuments("ActiveEffect", [effect]);
  }
  return actors;
}

async function deploy({ Scene, Combat }, actors, squads) {
  const size = { width: 60 * SQUARE, height: 60 * SQUARE, grid: { type: 1, size: SQUARE } };
  const scene = await Scene.create({ name: "Battle", active: true, ...size });
  const [tokens, walls] = [[], []];
  for (let squad = 0; squad < squads; squad++) {
    const [left, top] = cornerOf(squad);
    for (const [index, [kind, x, y]] of SQUAD.entries()) {
      const name = squad ? kind : ({ 0: "Shooter", 4: "Target" }[index] ?? kind);
      const place = { name, actorLink: false, x: (left + x) * SQUARE, y: (top + y) * SQUARE };
      tokens.push((await actors[kind].getTokenDocument(place)).toObject());
    }
    for (const x of [0, 3, 6, 9]) walls.push({ c: [left + x, top + 5, left + x + 2, top + 5].map((n) => n * SQUARE) });
  }
  await scene.createEmbeddedDocuments("Wall", walls);
  const placed = await scene.createEmbeddedDocuments("Token", tokens);
  const combat = await Combat.create({ scene: scene.id, active: true });
  const combatants = placed
    .filter(({ actor }) => actor.type === "character")
    .map(({ id, actorId }, index) => ({ tokenId: id, sceneId: scene.id, actorId, initiative: -index }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
  return scene;
}

/** A fight of 4 against 4 in which everyone attacks in each round and nobody falls, as saved after each of those rounds. */
export async function longBattle(...rounds) {
  const world = await startWorld();
  try {
    const gm = await world.connect("gm");
    const { api } = gm.game.system;
    await deploy(gm.window, await muster(gm.window), 1);
    const { combat } = gm.game;
    const saves = [];
    while (saves.length < rounds.length) {
      const { round, turns } = combat;
      for (const [place, { actor }] of turns.entries()) {
        const target = turns[(place + turns.length / 2) % turns.length].actor;
        const gun = actor.items.find(({ system }) => ["lasgun", "fairy-wand"].includes(system.identifier));
        await gun.update({ system: { loaded: gun.system.capacity } });
        const dice = { check: [1], damage: [7] };
        await api.apply(await api.act(actor, "attack", { with: gun, target, dice, override: true }));
        await combat.nextTurn();
        await world.settle();
      }
      if (rounds.includes(round)) saves.push(JSON.parse(JSON.stringify(world.save())));
      for (const { actor } of turns) await actor.update({ system: { wounds: 0 } });
    }
    return saves;
  } finally {
    await world.close();
  }
}

const numbered = (prefix, index) => `${prefix}${String(index).padStart(16 - prefix.length, "0")}`;

/** A combat on the turn of Shooter, who is Alice's and has a lasgun on Target. Target is behind cover, and both are in an aura. */
export async function battle({ tokens = 50, items = 0, cards = 0, entries = 0, system } = {}) {
  const world = await startWorld({ system });
  try {
    const gm = await world.connect("gm");
    const { api } = gm.game.system;
    const scene = await deploy(gm.window, await muster(gm.window), tokens / SQUAD.length);
    const [shooter, target] = ["Shooter", "Target"].map((name) => scene.tokens.getName(name).actor);
    await gm.game.actors.getName("Guardsman").update({ ownership: { [world.userId("alice")]: OWNER } });
    await world.settle();
    const kit = await Promise.all(["chainsword", "cupcake", "flash", "sermon"].map((id) => api.find(id)));
    const copies = (count, prefix) =>
      Array.from({ length: count }, (_, index) => {
        const source = kit[index % kit.length].toObject();
        const system = { ...source.system, identifier: `copy-${index}` };
        return { ...source, _id: numbered(prefix, index), name: `${source.name} ${index}`, folder: null, system };
      });
    await shooter.createEmbeddedDocuments("Item", copies(Math.max(0, items - shooter.items.size), "item"));
    if (cards) await api.undo(await api.act(shooter, "attack", { with: "lasgun", target }));
    await world.settle();
    const saved = world.save();
    const card = saved.messages.at(-1);
    while (saved.messages.length < cards)
      saved.messages.push({ ...card, _id: numbered("card", saved.messages.length) });
    const metadata = { name: "shelf", label: "Shelf", type: "Item" };
    if (entries) saved.packs.push({ metadata, documents: copies(entries, "entry") });
    return JSON.parse(JSON.stringify(saved));
  } finally {
    await world.close();
  }
}
