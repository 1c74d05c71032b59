import { CLOSE_CODES } from "../common/close-codes.js";
import { startWorld } from "../index.js";
import { USERS } from "../server/new-world.js";
import { Server } from "../server/server.js";
import { readState, writeState } from "./state-file.js";

async function skirmishWorld({ system, seed }) {
  const { seedSkirmish } = await import("../table/skirmish.js");
  const world = await startWorld({ version: system.release.generation, system: system.folder, seed });
  try {
    const gm = await world.connect("gm");
    await seedSkirmish(gm.window);
    await world.settle();
    if (gm.errors.length) throw new Error(`The starter skirmish failed: ${gm.errors[0].stack}`);
    return world.save();
  } finally {
    await world.close();
  }
}

/** The practice table's one world, its file, and a tab for each user. */
export class TableWorld {
  #options;
  #server;
  #tabs = new Map();

  constructor(options) {
    this.#options = options;
  }

  async open({ reset = false } = {}) {
    const { system, seed, stateFile, skirmish, modules, packs } = this.#options;
    const kept = reset ? undefined : readState(stateFile);
    const saved = kept ?? this.#options.saved ?? (skirmish ? await skirmishWorld(this.#options) : undefined);
    for (const user of [...this.#tabs.keys()]) this.#dismiss(user, CLOSE_CODES.reset);
    const server = new Server({
      system,
      seed,
      saved,
      modules,
      packs,
      onWrite: () => writeState(stateFile, server.world),
    });
    this.#server = server;
    writeState(stateFile, server.world);
  }

  // Two tabs of one GM would both be the active GM and do everything twice, so the newer tab takes over.
  join(user, socket) {
    socket.on("error", () => socket.terminate());
    if (!Object.hasOwn(USERS, user)) return socket.close(CLOSE_CODES.refused);
    this.#dismiss(user, CLOSE_CODES.replaced);
    const tab = { socket, link: this.#server.connect(user, (text) => socket.send(text)) };
    this.#tabs.set(user, tab);
    socket.on("close", () => this.#tabs.get(user) === tab && this.#dismiss(user));
    socket.on("message", (data) => {
      try {
        tab.link.receive(String(data));
      } catch {
        socket.close(CLOSE_CODES.refused);
      }
    });
  }

  #dismiss(user, code) {
    const tab = this.#tabs.get(user);
    this.#tabs.delete(user);
    tab?.link.close();
    tab?.socket.close(code);
  }
}
