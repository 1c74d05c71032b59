import { CaseFailure } from "../../src/apps/self-check/cases/failure.ts";
import { GRID_SIZE } from "../../src/apps/self-check/cases/scenario.ts";
import { startOf } from "../../src/apps/self-check/cases/setup.ts";
import { isRecord } from "../../tools/lib/files.js";
import { SYSTEM_ID } from "../../tools/lib/project.js";
import { describeError } from "./errors.js";
import { MANUAL_STEPS } from "./manual-steps.js";
import { isPhrase, t } from "./phrases.js";
import { VOCABULARIES } from "./vocabularies.js";

const SQUARE_GRID = 1;
/** Empty squares around all that a case names. */
const MARGIN = 20;

/**
 * The interpreter's `CaseHost` for one case, on the GM's client of a stand-in world. Unlike the self-check, it has the
 * world to itself, so it also handles a case's `settings`, `scene` and `darkness`.
 */
export class StandInHost {
  vocabularies = VOCABULARIES;
  manualSteps = MANUAL_STEPS;
  t = t;
  /** Set by `prepare`. */
  scene;
  #world;
  #data;
  #sceneSquares;
  /** The world settings that the case changed, with the values to put back. */
  #oldSettings = new Map();

  constructor(world, client, data) {
    this.#world = world;
    this.#data = data;
    this.client = client;
    this.globals = client.window;
    const { api } = client.game.system;
    const calling =
      (name) =>
      (...args) =>
        api[name](...args.map((arg) => this.toClient(arg)));
    this.api = Object.fromEntries(Object.keys(api).map((name) => [name, calling(name)]));
    this.monitor = { countWrites: () => world.writes.length, notifications: () => client.notifications, isPhrase };

    const { cast, steps = [] } = data;
    const squares = [[0, 0], ...Object.values(cast).map(startOf), ...steps.flatMap(({ to }) => (to ? [to] : []))];
    const axes = [0, 1].map((axis) => squares.map((square) => square[axis]));
    this.origin = axes.map((values) => MARGIN - Math.min(...values));
    this.#sceneSquares = axes.map((values) => Math.max(...values) - Math.min(...values) + 1 + 2 * MARGIN);
  }

  /** Changes the world settings that the case names, and creates its scene. */
  async prepare() {
    const { settings } = this.client.game;
    for (const [key, value] of Object.entries(this.#data.settings ?? {})) {
      this.#oldSettings.set(key, settings.get(SYSTEM_ID, key));
      await settings.set(SYSTEM_ID, key, value);
    }
    const [width, height] = this.#sceneSquares.map((squares) => squares * GRID_SIZE);
    const grid = { type: SQUARE_GRID, size: GRID_SIZE, distance: 2, units: "m" };
    const flags = { [SYSTEM_ID]: this.#data.scene ?? {} };
    this.scene = await this.#create("Scene", { name: "Case", active: true, width, height, padding: 0, grid, flags });
  }

  async setDarkness(points) {
    const { api } = this;
    const amount = points - api.darkness();
    if (amount === 0) return;
    const message = await api.act(null, "darkness", { option: "adjust", amount });
    await this.settle();
    if (message && api.darkness() !== points) await api.apply(message);
    await this.settle();
    if (api.darkness() !== points) throw new CaseFailure(`the Darkness can't be set to ${points}`);
  }

  /** Empties the world for the next case. Combats go first, since ending one may post a card. */
  async clear() {
    const { game } = this.client;
    await this.setDarkness(0);
    for (const name of ["combats", "scenes", "actors", "items", "messages"]) {
      for (const document of [...game[name]]) await document.delete();
      await this.settle();
    }
    for (const [key, value] of this.#oldSettings) await game.settings.set(SYSTEM_ID, key, value);
  }

  #create(documentName, data) {
    return this.globals[documentName].create(this.toClient(data));
  }

  createActor(data) {
    return this.#create("Actor", data);
  }

  async createToken(actor, data) {
    const linked = { ...data, actorId: actor.id, actorLink: true };
    const [token] = await this.scene.createEmbeddedDocuments("Token", this.toClient([linked]));
    return token;
  }

  createCombat() {
    return this.#create("Combat", { scene: this.scene.id, active: true });
  }

  /** Also fails on any error that the client has logged. */
  async settle() {
    await this.#world.settle();
    const errors = this.client.errors.splice(0);
    if (errors.length > 0) throw new CaseFailure(`the client reported: ${errors.map(describeError).join("\n")}`);
  }

  /** The result is what a macro in the client would pass. */
  toClient(value) {
    if (Array.isArray(value)) return this.globals.Array.from(value, (each) => this.toClient(each));
    if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
    const entries = Object.entries(value).filter(([, each]) => each !== undefined);
    return this.globals.Object.fromEntries(entries.map(([key, each]) => [key, this.toClient(each)]));
  }
}
