import { textOf } from "../play/table.js";

export { apiOf, mine, SYSTEM_ID, warningsOf } from "../faults/state.js";

export const ALICE = { players: ["alice"] };
export const GM_ALONE = { players: [] };

export const sixes = (_purpose, count) => Array(count).fill(6);
export const ones = (_purpose, count) => Array(count).fill(1);

export const effectsOf = (actor) => actor.effects.map(({ name }) => name);

/** What that client's page shows of the message. */
export const read = async (client, { id }) => textOf((await client.renderMessage(id)) ?? { textContent: "" });

/** All that the client's chat shows, as markup, so that tooltips count too. */
export async function chatOf(client) {
  const elements = await Promise.all(client.game.messages.map(({ id }) => client.renderMessage(id)));
  return elements.map((element) => element?.outerHTML ?? "").join("\n");
}

export async function settled(table, promise) {
  const result = await promise;
  await table.world.settle();
  return result;
}

/** Calls that method of the API on the client's own copy of the card. */
export const step = (table, client, method, card, ...rest) =>
  settled(table, client.game.system.api[method](client.game.messages.get(card.id), ...rest));
