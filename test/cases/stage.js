import { isRecord } from "../../tools/lib/files.js";
import { CaseFailure, describeError } from "./failure.js";

export const GRID_SIZE = 100;
export const DISPOSITIONS = { friendly: 1, neutral: 0, hostile: -1 };
const MARGIN = 20;
const DEFAULT_SPACING = 10;

/** One case's view of the GM's client: its creatures by name, and its squares on the scene. */
export class Stage {
  /** name → `{ actor, tokenId }`; a creature with no token has no `tokenId`. */
  creatures = new Map();
  /** The world settings that the case changed, with the values to put back. */
  settings = new Map();
  scene;

  constructor(world, client, { cast, steps = [] }) {
    this.world = world;
    this.client = client;
    this.window = client.window;
    this.api = client.game.system.api;
    this.names = Object.keys(cast);
    this.starts = new Map(this.names.map((name, index) => [name, cast[name].at ?? [index * DEFAULT_SPACING, 0]]));

    const squares = [[0, 0], ...this.starts.values(), ...steps.flatMap(({ to }) => (to ? [to] : []))];
    const axes = [0, 1].map((axis) => squares.map((square) => square[axis]));
    this.offset = axes.map((values) => MARGIN - Math.min(...values));
    this.sceneSquares = axes.map((values) => Math.max(...values) - Math.min(...values) + 1 + 2 * MARGIN);
  }

  actor(name) {
    return this.creatures.get(name).actor;
  }

  /** A square of the case as a square of the scene. */
  onScene(square) {
    return square.map((value, axis) => value + this.offset[axis]);
  }

  /** A square of the scene as a square of the case. */
  inCase(square) {
    return square.map((value, axis) => value - this.offset[axis]);
  }

  /** The tokens that actions have put on the map, oldest first. */
  get placed() {
    const cast = [...this.creatures.values()].map(({ tokenId }) => tokenId);
    return this.scene.tokens.filter(({ id }) => !cast.includes(id));
  }

  combatant(name) {
    const combatant = this.client.game.combat?.combatants.find(({ actorId }) => actorId === this.actor(name).id);
    if (!combatant) throw new CaseFailure(`${name} is not in a combat`);
    return combatant;
  }

  squareOf(name) {
    const token = this.scene.tokens.get(this.creatures.get(name).tokenId);
    return token && this.inCase([token.x / GRID_SIZE, token.y / GRID_SIZE]);
  }

  async find(identifier, documentName) {
    const found = await this.api.find(identifier);
    if (found?.documentName !== documentName) throw new CaseFailure(`unknown ${documentName} "${identifier}"`);
    return found;
  }

  /** Rebuilds plain data from the client's own Object and Array, as a macro there would pass it. */
  local(value) {
    if (Array.isArray(value)) return this.window.Array.from(value, (each) => this.local(each));
    if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
    const entries = Object.entries(value).filter(([, each]) => each !== undefined);
    return this.window.Object.fromEntries(entries.map(([key, each]) => [key, this.local(each)]));
  }

  /** Waits until the world is quiet, then fails on any error that the client has logged. */
  async settle() {
    await this.world.settle();
    const errors = this.client.errors.splice(0);
    if (errors.length > 0) throw new CaseFailure(`the client reported: ${errors.map(describeError).join("\n")}`);
  }
}
