import { textOf } from "../play/table.js";

/** Those users close their tabs. */
export async function leave(table, ...users) {
  for (const client of users.map((user) => table[user])) {
    client.window.dispatchEvent(new client.window.Event("pagehide"));
    await client.disconnect();
  }
  await table.world.settle();
}

export async function comeBack(table, user) {
  table[user] = await table.join(user);
  return table[user];
}

export const read = async (client, { id }) => textOf(await client.renderMessage(id));
export const statusOf = (client, { id }) => client.game.messages.get(id).system.status;
export const windowOf = (client, name) => client.window.document.querySelector(`#jh-${name}`);

/** Leaves standing answers by ticking those labels. */
export async function leaveAnswers(table, client, name, ...labels) {
  await client.game.system.api.standingAnswers(table.actor(name, client));
  await table.world.settle();
  for (const label of labels) {
    const labels = [...windowOf(client, "standing").querySelectorAll("label")];
    labels
      .find((each) => textOf(each) === label)
      .querySelector("input")
      .click();
    await table.world.settle();
  }
}
