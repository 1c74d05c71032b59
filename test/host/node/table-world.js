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

/** The practice table's one world, its file, and its tabs. */
export class TableWorld {
  #options;
  #server;
  #links = new Map();

  constructor(options) {
    this.#options = options;
  }

  async open({ reset = false } = {}) {
    const { system, seed, stateFile, skirmish, modules, packs } = this.#options;
    const kept = reset ? undefined : readState(stateFile);
    const saved = kept ?? this.#options.saved ?? (skirmish ? await skirmishWorld(this.#options) : undefined);
    for (const socket of [...this.#links.keys()]) this.#dismiss(socket, CLOSE_CODES.reset);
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

  /** As in Foundry, a user's second tab joins beside the first. */
  join(user, socket) {
    socket.on("error", () => socket.terminate());
    if (!Object.hasOwn(USERS, user)) return socket.close(CLOSE_CODES.refused);
    if (!this.#server.userOf(user)) return socket.close(CLOSE_CODES.deleted);
    const onDismiss = () => this.#dismiss(socket, CLOSE_CODES.deleted);
    const link = this.#server.connect(user, (text) => socket.send(text), onDismiss);
    this.#links.set(socket, link);
    socket.on("close", () => this.#dismiss(socket));
    socket.on("message", (data) => {
      try {
        link.receive(String(data));
      } catch {
        socket.close(CLOSE_CODES.refused);
      }
    });
  }

  #dismiss(socket, code) {
    this.#links.get(socket)?.close();
    this.#links.delete(socket);
    socket.close(code);
  }
}
