import { AFFLICTIONS } from "../../../src/rules/conditions/table";
import { CONDITION_DURATIONS } from "../../../src/rules/conditions/afflict";
import { RULINGS } from "../../../src/rules/junk/rulings";
import { shovable } from "../../../src/rules/junk/actions/shoving";
import { ACTIONS } from "../../../src/rules/junk/actions/table";
import { MANEUVER_IDS, MANEUVERS } from "../../../src/rules/junk/attack/maneuvers";
import { STATS } from "../../../src/rules/junk/state";
import { range } from "./random.js";

export const COMMON_ACTIONS = Object.keys(ACTIONS);
export const RULING_IDS = Object.keys(RULINGS);

/** The abilities and powers. A sturdy body is only a number on the sheet. */
export const talentsOf = ({ abilities, powers }) =>
  [...abilities, ...powers].map(({ identifier }) => identifier).filter((id) => id !== "sturdy-body");

/** What only an attack can lead to, by the ability that it takes. */
const AFTER_A_HIT = {
  interrogation: ["interrogation", "litany"],
  "furious-faith": ["furious-faith"],
  "lead-by-example": ["lead-by-example"],
};

const isRider = ({ use }) => use?.cost === "rider";
const hasButton = ({ type, use }) => type !== "gear" && !!use && !isRider({ use }) && !!(use.cost || use.action);

/** Guesses at the options of one actor's actions. `preview` is the judge of whether a guess is legal. */
class Guess {
  constructor(random, entities, me) {
    Object.assign(this, { random, entities, me });
    this.world = { entities: new Map(entities.map((entity) => [entity.ref, entity])), map: null, turn: null };
    this.people = entities.filter(({ type }) => type === "character");
    this.body = entities.find(({ ref }) => ref === me.state.aboard) ?? me;
  }

  get #foes() {
    return this.people.filter(({ side }) => side !== this.me.side);
  }

  /** The nearer are likelier. */
  among(candidates) {
    const here = this.body.area;
    const away = ({ area }) => (area && here ? Math.max(1, Math.abs(area.x - here.x), Math.abs(area.y - here.y)) : 1);
    return this.random.shuffle(candidates, (entity) => away(entity) ** -2)[0];
  }

  foe = () => this.among(this.#foes)?.ref;
  /** A charge needs a run-up, so nearer is no better. */
  anyFoe = () => this.random.pick(this.#foes)?.ref;
  friend = () => this.among(this.people.filter(({ side }) => side === this.me.side))?.ref;
  person = () => this.among(this.people)?.ref;
  anything = () => this.among(this.entities)?.ref;
  belonging = () => this.random.maybe(0.5, this.random.pick(this.me.items.filter(({ state }) => state.carry))?.id);
  crowd = () => (this.me.area ? undefined : this.random.some(this.people, 0.5).map(({ ref }) => ref));

  square(reach = 3, { area } = this.body) {
    return area ? [area.x, area.y].map((at) => Math.round(at) + this.random.int(-reach, reach)) : undefined;
  }

  attack(maneuver) {
    const { random, me } = this;
    const arsenal = this.body.items.filter(({ type }) => type === "weapon");
    const usable = (id) => arsenal.filter(MANEUVERS[id].suits);
    maneuver ??= random.pick(MANEUVER_IDS.filter((id) => usable(id).length));
    if (!maneuver) return {};
    const weapons = random.shuffle(usable(maneuver)).slice(0, maneuver === "multi-attack" ? random.int(2, 3) : 1);
    const own = me.items.filter(isRider).map(({ identifier }) => identifier);
    const riders = [...random.some(["called-shot", "trip"], 0.2), ...random.some(own, 0.7)];
    return {
      maneuver,
      with: weapons.map(({ id }) => id),
      target: maneuver === "charge" ? this.anyFoe() : random.chance(0.9) ? this.foe() : this.anything(),
      riders: weapons[0]?.kind === "grenade" ? [] : riders,
      others: weapons[0]?.kind === "grenade" ? this.crowd() : undefined,
      "into-melee": random.pick(["careful", "wild"]),
    };
  }

  repair() {
    const target = this.among(this.entities.filter(({ type }) => type === "vehicle"));
    const jammed = this.among(this.people.filter(({ items }) => items.some(({ state }) => state.jammed)));
    if (jammed || !target) return { target: jammed?.ref };
    return { target: target.ref, option: this.random.pick(["mend", "unjam", "sabotage"]) };
  }

  talent({ target }) {
    if (target === "area") return { to: this.square(), others: this.crowd() };
    const aim = { creature: this.person, enemy: this.foe, thing: this.anything }[target];
    return aim ? { target: aim() } : { to: this.random.maybe(0.3, this.square(1)) };
  }
}

const aimed = (guess) => ({ target: guess.foe() });
const carried = (guess) => ({ with: guess.belonging() });
const sway = ({ random, person }) => ({ target: person(), stat: random.pick(STATS), full: random.chance(0.3) });

/** An action that is not here takes no options, or those that its `use.target` calls for. */
const OPTIONS = {
  attack: (guess) => guess.attack(),
  cavalry: (guess) => guess.attack("charge"),
  aim: ({ random }) => ({ full: random.chance(0.3) }),
  dodge: ({ random, foe }) => ({ target: foe(), full: random.chance(0.3) }),
  check: ({ random }) => ({ stat: random.pick(STATS) }),
  move: (guess) => ({ to: guess.square(), option: guess.random.pick(["walk", "walk", "forced", "teleport"]) }),
  "take-cover": ({ random }) => ({
    option: random.pick(["crouch", "lie"]),
    cover: random.pick(["none", "bushes", "rampart", "house-wall"]),
  }),
  shift: (guess) => ({ to: guess.square(1) }),
  sustain: (guess) => ({ to: guess.square(1) }),
  shove: (guess) => {
    const target = guess.among(shovable({ world: guess.world, actor: guess.me })) ?? guess.me;
    return { target: target.ref, to: guess.square(1, target), option: guess.random.pick(["shove", "tow"]) };
  },
  board: (guess) => ({ target: guess.among(guess.entities.filter(({ type }) => type === "vehicle"))?.ref }),
  "hand-over": (guess) => ({ ...carried(guess), target: guess.friend() }),
  toss: (guess) => ({ ...carried(guess), to: guess.square() }),
  grab: aimed,
  ram: ({ anyFoe }) => ({ target: anyFoe() }),
  inspire: sway,
  demoralize: sway,
  draw: carried,
  stow: carried,
  drop: carried,
  mark: carried,
  "vehicle-operator": (guess) => OPTIONS.board(guess),
  repair: (guess) => guess.repair(),
  medicine: ({ random, friend }) => ({ target: friend(), option: random.pick(["hits", "hits", "critical", "stat"]) }),
  "suppressive-fire": (guess) => ({ ...aimed(guess), others: guess.crowd() }),
  overcome: ({ random, friend }) => ({ target: random.maybe(0.7, friend()) }),
  bloom: (guess) => (guess.random.chance(0.5) ? aimed(guess) : { to: guess.square() }),
  wither: (guess) => ({
    target: guess.among(guess.entities.filter((p) => p.plant || p.effects.some(({ group }) => group === "plant")))?.ref,
  }),
};

const RULING_OPTIONS = {
  damage: ({ random }) => ({ amount: random.int(1, 12) }),
  heal: ({ random }) => ({ amount: random.int(1, 12) }),
  afflict: ({ random, person }) => ({
    condition: random.pick(Object.keys(AFFLICTIONS)),
    source: person(),
    until: random.pick(CONDITION_DURATIONS),
  }),
  cure: ({ random, me }) => ({ option: random.pick(me.effects)?.id }),
  "set-cover": ({ random }) => ({ cover: random.pick(["bushes", "tree", "rampart", "window"]) }),
  "cover-except": ({ foe }) => ({ others: [foe()] }),
  "request-roll": ({ random, person }) => ({ others: [person()], stat: random.pick(STATS) }),
  "name-wound": ({ random }) => ({ text: random.maybe(0.3, "A limp"), permanent: random.chance(0.3) }),
};

/** Fair dice, except that a share of rolls go the roller's way, and of riders fumble, to reach what follows. */
export function randomDice(random, luck = 0.35) {
  return (purpose, count, faces) =>
    range(count).map(() => {
      if (purpose === "rider" && random.chance(luck)) return faces;
      const lucky = ["check", "rider", "cast"].includes(purpose) && random.chance(luck);
      if (!lucky) return random.int(1, faces);
      return purpose === "cast" ? random.int(8, faces) : random.int(1, 2);
    });
}

/** Chooses legal moves, leaning to those that it has played least, so that the rare ones get their turn. */
export class Player {
  played = new Map();

  constructor(table) {
    this.table = table;
  }

  count(id) {
    this.played.set(id, (this.played.get(id) ?? 0) + 1);
  }

  /** Those of `ids` that it never played. */
  missed(ids) {
    return ids.filter((id) => !this.played.has(id));
  }

  async #firstLegal(random, ids, weightOf, propose, wanted = () => true) {
    for (const id of random.shuffle(ids, weightOf)) {
      for (let tries = 0; tries < (id === "attack" ? 4 : 2); tries++) {
        const move = { id, ...propose(id) };
        const preview = await this.table.preview(move);
        if (!preview.refusals.length && wanted(preview)) return { ...move, preview };
      }
    }
    return undefined;
  }

  rarity = (id) => 1 / (1 + 3 * (this.played.get(id) ?? 0));

  #guessFor(random, ref) {
    const entities = this.table.entities();
    return new Guess(
      random,
      entities,
      entities.find((entity) => entity.ref === ref),
    );
  }

  /** One of the actor's moves that `preview` doesn't refuse, or undefined. `only` and `wanted` narrow it by id and preview. */
  choose(random, by, { only = () => true, wanted, extra = {} } = {}) {
    const guess = this.#guessFor(random, by);
    const { me, world } = guess;
    const talents = new Map(me.items.filter(hasButton).map((item) => [item.identifier, item]));
    const common = COMMON_ACTIONS.filter(
      (id) => id !== "cast" && (ACTIONS[id].offered?.({ world, actor: me }) ?? true),
    );
    const sequels = me.items.flatMap(({ identifier }) => AFTER_A_HIT[identifier] ?? []);
    const weightOf = (id) => {
      if (id === "hand-over") return Math.max(this.rarity(id), this.rarity("catch"));
      if (id === "attack") return Math.max(0.15, ...sequels.map((sequel) => 8 * this.rarity(sequel)));
      return this.rarity(id) * (talents.has(id) || ACTIONS[id].offered ? 10 : 1);
    };
    const propose = (id) => {
      const talent = talents.get(id);
      const options = { ...(OPTIONS[id]?.(guess) ?? (talent && guess.talent(talent.use))), ...extra };
      if (talent?.type === "power" && random.chance(0.5))
        return { by, action: "cast", options: { ...options, power: id } };
      return { by, action: id, options };
    };
    return this.#firstLegal(
      random,
      [...new Set([...common, ...talents.keys()])].filter(only),
      weightOf,
      propose,
      wanted,
    );
  }

  /** Something that the GM does to the target. */
  chooseRuling(random, target, ids = RULING_IDS) {
    const guess = this.#guessFor(random, target);
    const propose = (id) => ({ action: id, options: { target, ...RULING_OPTIONS[id]?.(guess) } });
    return this.#firstLegal(random, ids, this.rarity, propose);
  }

  /** Answers some of the card's prompts, and leaves the rest to Apply. */
  async settleCard(random, message, dice) {
    const { table } = this;
    for (;;) {
      const prompt = random.pick(message.system.prompts.filter(({ open }) => open));
      if (!prompt || random.chance(0.2)) break;
      const hits = random.some(range(prompt.choices.length), 0.6);
      table.story.push(`  answers ${prompt.kind} [${hits}]`);
      if (!(await table.respond(message, prompt.id, hits, dice))) throw new Error("The answer was not taken");
      if (hits.length) this.count("fairy-protector");
    }
    await table.apply(message, dice);
  }

  /** Posts the move's card. */
  async post(move, dice) {
    const { table } = this;
    table.tell(move);
    const message = await table.act(move, dice);
    if (!message) throw new Error(`The preview allowed it, but: ${table.client.notifications.at(-1)?.message}`);
    const { tests, tape } = message.system;
    // A talent has not been exercised until its roll succeeds.
    if (move.action === "attack" || (tests[0]?.success ?? true)) this.count(move.id);
    if (move.action === "cast") this.count("cast");
    if (move.options?.maneuver) this.count(move.options.maneuver);
    if (tape.some(({ purpose }) => purpose === "rider")) move.options?.riders?.forEach((id) => this.count(id));
    if (move.preview?.tests.some(({ modifiers }) => modifiers.some(({ id }) => id.includes("hatred"))))
      this.count("hatred");
    return message;
  }

  async play(random, move, dice = randomDice(random)) {
    const message = await this.post(move, dice);
    await this.settleCard(random, message, dice);
    return message;
  }

  /** Sets up a scenario. What takes many turns, like marking a token, may have been done before the fight. */
  async begin(random, { combat, ...scenario }) {
    const { table } = this;
    const refs = await table.setUp(scenario);
    for (const { actor } of table.fighters) {
      const move = random.chance(0.7) && (await this.choose(random, actor.uuid, { only: isPreparation }));
      // Not counted, so that it is still tried in the game itself.
      if (move) await new Player(table).play(random, move);
    }
    if (combat) {
      table.story.push("The combat starts");
      await table.startCombat();
    }
    return refs;
  }

  /** Whose turn it is; outside a combat anyone's, and most often the lead's. */
  next(random) {
    const { current, fighters } = this.table;
    return current ?? (random.maybe(0.3, fighters[0]) ?? random.pick(fighters)).actor.uuid;
  }

  /** Resolves to the turn's card, if it posted one. */
  async endTurn(random) {
    const { table } = this;
    if (!table.current) return null;
    table.story.push("The turn ends");
    const dice = randomDice(random);
    const message = await table.act({ action: "end-turn" }, dice);
    if (message) await this.settleCard(random, message, dice);
    return message;
  }
}

const isPreparation = (id) => id === "mark" || id === "board";
