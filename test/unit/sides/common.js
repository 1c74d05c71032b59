import { textOf } from "../play/table.js";

const fairy = (...at) => ({ role: "winx", at, kit: ["fairy-wand"] });
const guardsman = (owner, ...at) => ({ role: "guardsman", owner, at, kit: ["lasgun", "ammunition"] });

/** Alice's and Bob's guardsmen against two fairies. By initiative the sides would take turns one by one. */
export const POST = { a: guardsman("alice", 0, 0), v: fairy(8, 0), b: guardsman("bob", 0, 2), w: fairy(8, 2) };

export async function setOrder(table, order) {
  await table.gm.game.settings.set("junk-horizon", "turnOrder", order);
  await table.world.settle();
}

/** A table whose combat has begun by sides, with the words that these tests use. */
export async function bySides(setTable, cast = POST, { order, setting = "sides", ...options } = {}) {
  const table = await setTable(cast, options);
  await setOrder(table, setting);
  await table.startCombat(order);
  const settled = async (write) => {
    await write;
    await table.world.settle();
  };
  const placeOf = (name, client = table.gm) => client.game.combat.turns.find((each) => each.name === name);
  return Object.assign(table, {
    settled,
    placeOf,
    order: (client = table.gm) => client.game.combat.turns.map(({ name }) => name).join(" "),
    /** The round, and the first of those whose turn it is. */
    now: (client = table.gm) => `${client.game.combat.round} ${client.game.combat.combatant.name}`,
    done: (client, name) => table.act(client, name, "end-turn"),
    has: (name, status) => table.actor(name).statuses.has(status),
    afflict: (target, condition, until) => table.act(table.gm, null, "afflict", { target, condition, until }),
    /** Whether the creature could take a full action. */
    acts: async (client, name) => !!(await table.act(client, name, "aim", { full: true })),
    enlist(name, initiative) {
      const { id, actorId } = table.token(name);
      const data = { tokenId: id, sceneId: table.scene.id, actorId, initiative };
      return settled(table.gm.game.combat.createEmbeddedDocuments("Combatant", [data]));
    },
    async tracker(client) {
      const element = await client.renderTracker();
      await table.world.settle();
      const texts = (selector) => [...element.querySelectorAll(selector)].map(textOf);
      const status = (name) => element.querySelector(`[data-combatant-id="${placeOf(name).id}"] .jh-turn-status`);
      return { element, headings: texts(".jh-side-heading"), statuses: texts(".jh-turn-status"), status };
    },
  });
}
