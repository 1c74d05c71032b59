// The stand-in host for tests in Node. See docs/dev/host.md.
import { startClient } from "./node/client.js";
import { DEFAULT_SYSTEM, loadSystem } from "./node/system-folder.js";
import { Traffic } from "./node/traffic.js";
import { userNamed } from "./server/new-world.js";
import { Server } from "./server/server.js";

function memoryStorage() {
  const values = new Map();
  return { getItem: (key) => values.get(key) ?? null, setItem: (key, value) => values.set(key, value) };
}

export async function startWorld({ version = 14, system = DEFAULT_SYSTEM, seed = 1, saved, modules, packs } = {}) {
  const server = new Server({ system: await loadSystem(system, version), seed, saved, modules, packs });
  const traffic = new Traffic();
  const disconnects = new Set();
  const storages = {};

  async function connect(user, { lang = "en", dice } = {}) {
    if (!server.userOf(user)) throw new Error(`The user "${user}" has been deleted`);
    const storage = (storages[user] ??= memoryStorage());
    const { window, controls, disconnect } = await startClient({ server, traffic, user, lang, storage });
    disconnects.add(disconnect);
    if (dice) controls.rig(...dice);
    await traffic.settle();
    // The controls come first, so that their getters stay live.
    const client = Object.assign(controls, {
      window,
      game: window.game,
      async disconnect() {
        disconnects.delete(disconnect);
        disconnect();
        await traffic.settle();
      },
      async reload(options = { lang }) {
        await client.disconnect();
        return connect(user, options);
      },
    });
    return client;
  }

  return {
    version,
    connect,
    writes: server.writes,
    userId: (user) => userNamed(user)._id,
    markAwayWhenAnyTabCloses: () => void (server.keepsActive = false),
    delayMessages: (options) => traffic.delayMessages(options),
    rejectWrite: (matches = () => true) => server.rejectWrite(matches),
    settle: () => traffic.settle(),
    save: () => server.save(),
    async close() {
      for (const disconnect of disconnects) disconnect();
      disconnects.clear();
      await traffic.settle();
    },
  };
}
