import { unpack } from "../../../src/play/chronicle/packing";
import { settled, SYSTEM_ID } from "../messy/common.js";

export const battlesOf = (client) => client.game.settings.get(SYSTEM_ID, "chronicle").map(unpack);

/** The figures at each moment of the newest battle, by name. */
export const momentsOf = (client) =>
  battlesOf(client)
    .at(-1)
    .moments.map(({ figures }) => Object.fromEntries(figures.map((figure) => [figure.name, figure])));

export const lostBy = (client, name) => momentsOf(client).map((figures) => figures[name]?.gauges.health.lost);

export const nextRound = (table, client = table.gm) => table.turn(client, "nextRound");

export const hideNumbers = (table) => settled(table, table.gm.game.settings.set(SYSTEM_ID, "hideNumbers", true));

/** Ends the battle, and returns its card. */
export async function endBattle(table) {
  await settled(table, table.gm.game.combat.delete());
  return table.gm.game.messages.contents.findLast(({ system }) => system.action === "end-battle");
}
