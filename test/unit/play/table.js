import { afterEach, describe, expect } from "vitest";
import { startWorld } from "../../host/index.js";
import { inTiers } from "../../tiers.js";

const SQUARE = 100;
const OWNER = 3;

export const FIREFIGHT = {
  g: { role: "guardsman", owner: "alice", at: [0, 0], kit: ["lasgun", "ammunition"] },
  w: { role: "winx", at: [8, 0], kit: ["fairy-wand"] },
};

const open = [];

/** Runs the suite as each version of Foundry in this tier. Every test also fails on an error in any client. */
export const inBothVersions = inTiers(({ versions, skip }, name, suite) => {
  describe.skipIf(skip).each(versions)(`${name}, as v%i`, (version) => {
    afterEach(async () => {
      const tables = open.splice(0);
      for (const { world } of tables) await world.settle();
      const errors = tables.flatMap(({ clients }) => clients.flatMap((client) => client.errors.map(String)));
      for (const { world } of tables) await world.close();
      expect(errors).toEqual([]);
    });
    suite((cast, options) => setTable(version, cast, options), version);
  });
});

async function makeActor(
  world,
  gm,
  name,
  { role, entry, type = "character", disposition, owner, kit = [], linked = true, system },
) {
  const { api } = gm.game.system;
  const ownership = owner ? { [world.userId(owner)]: OWNER } : {};
  const data = entry ? gm.game.actors.fromCompendium(await api.find(entry)) : { type };
  // As in a case file, a Horizon NPC has only the kit that the test lists.
  const actor = await gm.window.Actor.create({ ...data, name, ownership, ...(data.type === "npc" && { items: [] }) });
  if (role) await api.setClass(actor, role);
  for (const identifier of kit) await api.give(actor, identifier, { ready: true });
  const prototypeToken = { name, actorLink: linked, ...(disposition !== undefined && { disposition }) };
  // A starting state has no aftermath.
  await actor.update({ prototypeToken, ...(system && { system }) }, { junkHorizon: true });
  await actor.syncMarkers();
  return actor;
}

/** A world with a GM and the `players` online, and the cast on one scene. One without `at` has no token. */
async function setTable(
  version,
  cast = FIREFIGHT,
  { grid = 1, units = {}, langs = {}, players = ["alice", "bob"] } = {},
) {
  const world = await startWorld({ version });
  const clients = [];
  open.push({ world, clients });
  const join = async (user, dice) => {
    const client = await world.connect(user, { lang: langs[user] ?? "en", dice });
    clients.push(client);
    await world.settle();
    return client;
  };
  const gm = await join("gm");
  // Tests count cards, and a new world starts with the welcome.
  for (const welcome of [...gm.game.messages]) await welcome.delete();
  const scene = await gm.window.Scene.create({
    name: "Field",
    active: true,
    grid: { type: grid, size: SQUARE, ...units },
  });
  /** The top left pixel of a token in that column and row. */
  const cornerOf = ([j, i]) => {
    const { x, y } = grid > 1 ? scene.grid.getTopLeftPoint({ i, j }) : { x: j * SQUARE, y: i * SQUARE };
    return { x: Math.round(x), y: Math.round(y) };
  };
  const [uuids, tokens, bases] = [{}, {}, {}];
  for (const [name, member] of Object.entries(cast)) {
    bases[name] = member.twinOf ? bases[member.twinOf] : await makeActor(world, gm, name, member);
    if (member.at) {
      const place = { name, ...cornerOf(member.at), ...member.token };
      const token = await bases[name].getTokenDocument(place);
      [tokens[name]] = await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    }
    uuids[name] = (tokens[name]?.actor ?? bases[name]).uuid;
  }

  const table = {
    world,
    gm,
    scene,
    join,
    bases,
    uuids,
    cornerOf,
    actor: (name, client = table.gm) => client.window.foundry.utils.fromUuidSync(uuids[name]),
    token: (name, client = table.gm) => client.game.scenes.get(scene.id).tokens.get(tokens[name].id),
    item: (name, identifier) => table.actor(name).items.find(({ system }) => system.identifier === identifier),
    wounds: (name, client) => table.actor(name, client).system.wounds,
    lastCard: () => table.gm.game.messages.contents.at(-1),

    /** Creatures in `target` and `source` are given by name. */
    async act(client, name, action, options = {}) {
      const named = ["target", "source"]
        .filter((key) => options[key] in uuids)
        .map((key) => [key, uuids[options[key]]]);
      const message = await client.game.system.api.act(name && uuids[name], action, {
        ...options,
        ...Object.fromEntries(named),
      });
      await world.settle();
      return message;
    },

    /** A lasgun shot by `g` that does as many wounds to a target of Endurance 3 as `damage` says. */
    shoot: (client, damage, options) =>
      table.act(client, "g", "attack", {
        with: "lasgun",
        target: "w",
        dice: { check: [3], damage: [damage] },
        ...options,
      }),

    async click(element, init) {
      const { MouseEvent } = element.ownerDocument.defaultView;
      element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, ...init }));
      await world.settle();
    },

    async press(client, message, button) {
      await table.click((await client.renderMessage(message.id)).querySelector(`[data-card="${button}"]`));
    },

    async buttons(client, message) {
      const card = await client.renderMessage(message.id);
      return [...card.querySelectorAll("[data-card]")].map(({ dataset }) => dataset.card);
    },

    async type(input, text, event = "change") {
      input.value = text;
      input.dispatchEvent(new input.ownerDocument.defaultView.Event(event, { bubbles: true }));
      await world.settle();
    },

    async openSheet(document) {
      await document.sheet.render({ force: true });
      await world.settle();
      return document.sheet.element;
    },

    dialog: (client) => client.window.document.querySelector(".jh-dialog"),

    /** Drags the token through these squares. */
    async drag(client, name, ...squares) {
      await client.dragToken(tokens[name], squares.map(cornerOf));
      await world.settle();
    },

    async startCombat(order = Object.keys(tokens)) {
      const combat = await table.gm.window.Combat.create({ scene: scene.id, active: true });
      const combatants = order.map((name, index) => ({
        tokenId: tokens[name].id,
        sceneId: scene.id,
        actorId: tokens[name].actorId,
        initiative: order.length - index,
      }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
      await world.settle();
      return combat;
    },

    async turn(client, way = "nextTurn") {
      await client.game.combat[way]();
      await world.settle();
    },
  };
  for (const player of players) table[player] = await join(player);
  return table;
}

export const warningsOf = (client) => client.notifications.map(({ message }) => message);
export const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();
export const rowOf = (sheet, name) =>
  [...sheet.querySelectorAll(".jh-row")].find((row) => textOf(row).startsWith(name));
