import { warningsOf } from "../play/table.js";

export const SOLO = { players: [] };
export const WITH_ALICE = { players: ["alice"] };

export const field = (sheet, name) => sheet.querySelector(`[name="${name}"]`);

export const lastWarning = (client) =>
  warningsOf(client)
    .at(-1)
    ?.replace(/&#x?\d+;/g, "'");

export const makeItem = (table, type, name, system = {}, more = {}) =>
  table.gm.window.Item.create({ name, type, system, ...more });

/** A compendium's entry in the sidebar. `changes` are made as it is imported, as a released world may have them. */
export async function importItem({ gm }, identifier, { system, ...changes } = {}) {
  const data = gm.game.items.fromCompendium(await gm.game.system.api.find(identifier));
  return gm.window.Item.create({ ...data, ...changes, system: { ...data.system, ...system } });
}

/** Writes as the system itself does, which skips its checks: for data that release 0.1.0 could have stored. */
export const storeUnchecked = (item, system) => item.update({ system }, { junkHorizon: true });

/** Answers the open question, and returns its text. */
export async function answer(table, client, action) {
  await table.world.settle();
  const dialog = client.window.document.querySelector("dialog");
  const question = dialog.querySelector("p").textContent;
  await table.click(dialog.querySelector(`[data-action="${action}"]`));
  return question;
}

export const namesOf = (actor, ...types) =>
  actor.items
    .filter(({ type }) => !types.length || types.includes(type))
    .map(({ name, system: { quantity } }) => (quantity > 1 ? `${name} ×${quantity}` : name))
    .sort();
