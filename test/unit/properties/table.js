import { afterAll, beforeAll, expect } from "vitest";
import { startWorld } from "../../host/index.js";

export const SYSTEM_ID = "junk-horizon";

const GRID = 100;
const GRID_TYPES = { gridless: 0, squares: 1 };
const PACKS = ["classes", "weapons", "gear", "abilities", "powers", "cover", "vehicles"];

/** The GM's client of one world, with a record of what was played there. */
export class Table {
  story = [];
  /** The `system` data of the compendium entries, by pack. */
  packs = {};
  scene;
  combat;

  async open(version) {
    this.world = await startWorld({ version });
    this.client = await this.world.connect("gm");
    this.game = this.client.game;
    this.api = this.game.system.api;
    for (const name of PACKS) {
      const entries = await this.game.packs.get(`${SYSTEM_ID}.${name}-en`).getDocuments();
      this.packs[name] = entries.map((entry) => structuredClone(entry.toObject().system));
      this.packs[name].sort((a, b) => a.identifier.localeCompare(b.identifier));
    }
  }

  /** Plain data, rebuilt in the client's own realm. */
  local(data) {
    return this.client.window.JSON.parse(JSON.stringify(data));
  }

  async settle() {
    await this.world.settle();
    expect([...this.client.errors.splice(0)]).toEqual([]);
  }

  /** Combats go first, since ending one posts a card. */
  async clear() {
    for (const name of ["combats", "scenes", "actors", "messages"]) {
      for (const document of [...this.game[name]]) await document.delete();
      await this.settle();
    }
    this.world.writes.length = 0;
    this.client.notifications.length = 0;
    Object.assign(this, { story: [], scene: undefined, combat: undefined });
  }

  /** Everyone and everything in play. */
  get actors() {
    return this.scene ? [...this.scene.tokens].map(({ actor }) => actor) : [...this.game.actors];
  }

  actor(ref) {
    return /^(Actor|Scene)\./.test(ref) ? this.client.window.fromUuidSync(ref) : undefined;
  }

  /** What the rules see, as far as choosing a move needs it. */
  entities() {
    if (!this.scene) return this.actors.map((actor) => actor.toEntity());
    return [...this.scene.tokens].map(({ actor, x, y, width: w, height: h }) => ({
      ...actor.toEntity(),
      area: this.scene.grid.type === GRID_TYPES.squares ? { x: x / GRID, y: y / GRID, w, h } : null,
    }));
  }

  /** `map` is `squares`, `gridless` or `none`. Resolves to the cast's UUIDs. */
  async setUp({ map, cast, combat }) {
    this.story.push(JSON.stringify({ map, combat }), ...cast.map((member) => JSON.stringify(member)));
    if (map !== "none") {
      const grid = { type: GRID_TYPES[map], size: GRID, distance: 2, units: "m" };
      const data = { name: "Field", active: true, width: 50 * GRID, height: 50 * GRID, padding: 0, grid };
      this.scene = await this.client.window.Scene.create(this.local(data));
    }
    const placed = [];
    for (const member of cast) {
      const base = member.twin ? placed.at(-1).base : await this.#create(member);
      const token = this.scene && (await this.#place(base, member));
      const actor = token?.actor ?? base;
      if (member.system) await actor.update(this.local({ system: member.system }));
      placed.push({ base, token, actor });
    }
    await this.settle();
    this.fighters = placed.filter(({ actor }) => actor.type === "character");
    if (combat) await this.startCombat();
    return placed.map(({ actor }) => actor.uuid);
  }

  async #create({ name, role, choice, items = [], thing }) {
    const { Actor } = this.client.window;
    if (thing) {
      const { _id, folder, ...source } = (await this.api.find(thing)).toObject();
      return Actor.create(this.local({ ...source, name }));
    }
    const actor = await Actor.create(this.local({ name, type: "character" }));
    await this.api.setClass(actor, role, this.local({ choice }));
    for (const { id, ...how } of items) await this.api.give(actor, id, this.local(how));
    return actor;
  }

  async #place(base, { name, at: [x, y], linked = true }) {
    const { width, height } = base.prototypeToken;
    const data = { name, actorId: base.id, actorLink: linked, x: x * GRID, y: y * GRID, width, height };
    const [token] = await this.scene.createEmbeddedDocuments("Token", this.local([data]));
    return token;
  }

  /** In the order of the cast. It has not started. */
  async createCombat() {
    const sceneId = this.scene?.id ?? null;
    this.combat = await this.client.window.Combat.create(this.local({ scene: sceneId, active: true }));
    const combatants = this.fighters.map(({ base, token }, index) => {
      return { sceneId, tokenId: token?.id ?? null, actorId: base.id, initiative: 99 - index };
    });
    await this.combat.createEmbeddedDocuments("Combatant", this.local(combatants));
    return this.combat;
  }

  async startCombat() {
    await (await this.createCombat()).startCombat();
    await this.settle();
  }

  /** Whose turn it is. Undefined outside a combat. */
  get current() {
    return this.combat?.combatant?.actor.uuid;
  }

  #options(options, dice) {
    return Object.assign(this.local(options), dice && { dice: (...asked) => this.local(dice(...asked)) });
  }

  /** A move is `{ by, action, options }`, with UUIDs for creatures. */
  preview({ by = null, action, options = {} }) {
    return this.api.preview(by, action, this.#options(options));
  }

  act({ by = null, action, options = {} }, dice) {
    return this.api.act(by, action, this.#options(options, dice));
  }

  respond(message, prompt, hits, dice) {
    return this.api.respond(message, prompt, this.#options({ hits }, dice));
  }

  reroll(message, index, dice) {
    return this.api.reroll(message, index, { dice });
  }

  /** Does nothing to a card that applied itself. */
  async apply(message, dice) {
    await this.api.apply(message, this.#options({}, dice));
    expect(message.system.status).toBe("applied");
  }

  async undo(message) {
    expect(await this.api.undo(message)).toBe(true);
  }

  /** Adds a move to the story, with names in place of ids. */
  tell({ by = "GM", action, options = {} }) {
    const actor = this.actor(by);
    const named = (_key, id) => (typeof id === "string" && (this.actor(id) ?? actor?.items.get(id))?.name) || id;
    this.story.push(`${actor?.name ?? by}: ${action} ${JSON.stringify(options, named)}`);
  }
}

/** One world for the tests of the enclosing suite. */
export function useTable(version) {
  const table = new Table();
  beforeAll(() => table.open(version));
  afterAll(() => table.world.close());
  return table;
}
