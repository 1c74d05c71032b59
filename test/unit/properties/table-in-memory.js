import { expect } from "vitest";
import { Battle } from "../../../src/engine/memory/battle";
import { Refused } from "../../../src/rules/core/ruleset";
import { readBattle, RULESETS } from "../engine/setup.js";

/** What `api.act` would make of a move's options. */
function readOptions({ with: items, to, ...rest } = {}) {
  const options = { ...rest, with: items && [items].flat(), to: to && { x: to[0], y: to[1] } };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

/** Looks like a ChatMessage, as far as a `Player` reads one. */
const asMessage = (posted) =>
  posted && {
    posted,
    get system() {
      return posted.card;
    },
  };

/** Stands in for `Table`, for a `Player`. The host sets each battle up, and it is then fought in memory. */
export class TableInMemory {
  #battle;
  #dice;

  constructor(host) {
    this.host = host;
  }

  get packs() {
    return this.host.packs;
  }
  get story() {
    return this.host.story;
  }
  get fighters() {
    return this.host.fighters;
  }

  /** Whose turn it is. Undefined outside a combat. */
  get current() {
    return this.#battle.turn?.current;
  }

  async setUp(scenario) {
    const { host } = this;
    const refs = await host.setUp(scenario);
    const setup = await readBattle(host.client, host.scene, await host.createCombat());
    this.#battle = new Battle(setup, RULESETS, ({ purpose, count, faces }) => this.#dice(purpose, count, faces));
    return refs;
  }

  async startCombat() {
    this.#dice = (_purpose, count) => Array(count).fill(1);
    await this.#battle.nextTurn();
  }

  entities() {
    return [...this.#battle.worldOf("junk").entities.values()];
  }

  preview({ by = "", action, options }) {
    const { obstacles, tests } = this.#battle.preview(by, action, readOptions(options));
    return { refusals: obstacles, tests };
  }

  async act({ by = "", action, options }, dice) {
    this.#dice = dice;
    if (action === "end-turn") return asMessage(await this.#battle.nextTurn());
    return asMessage(
      await (action === "end-battle" ? this.#battle.end() : this.#battle.act(by, action, readOptions(options))),
    );
  }

  #command({ posted }, command, dice) {
    this.#dice = dice;
    return this.#battle.command(posted, command);
  }

  respond(message, prompt, picks, dice) {
    return this.#command(message, { do: "answer", prompts: [prompt], picks }, dice);
  }

  /** False if there is no luck to pay for it, or no roll of the actor's own. */
  reroll(message, index, dice) {
    return this.#command(message, { do: "reroll", index }, dice).catch((error) => {
      if (error instanceof Refused) return false;
      throw error;
    });
  }

  async apply(message, dice) {
    await this.#command(message, { do: "apply" }, dice);
    expect(message.system.status).toBe("applied");
  }

  tell(move) {
    this.host.tell(move);
  }
}
