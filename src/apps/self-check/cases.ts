// Plays cases.json, a selection from test/cases, through the public API. A test keeps the two the same.
import { t } from "../../foundry/i18n";
import { flagsOf } from "../../foundry/system";
import { inTurn } from "../../play/writes/queue";
import { type TestScene, SQUARE } from "./test-scene";
import CASES from "./cases.json";
import { type Check, same } from "./check";
import { at, call, type Doc, docsAt, type TokenDoc } from "./loose";

type Square = [number, number];
type Expectations = Record<string, unknown>;

interface Creature {
  class?: string;
  npc?: string;
  prop?: string;
  horizon?: Record<string, number>;
  at?: Square;
  items?: string[];
  stowed?: string[];
  ammo?: Record<string, number>;
  wounds?: number;
  share?: number;
  cover?: string;
  conditions?: object[];
}

interface Step {
  do: string;
  by?: string;
  target?: string;
  to?: Square;
  refused?: string | boolean;
  expect?: Expectations;
}

interface Case {
  cast: Record<string, Creature>;
  walls?: number[][];
  combat?: string[];
  steps: Step[];
  expect?: Expectations;
}

/** Squares between the scene's corner and a case's `[0, 0]`. */
const MARGIN = 5;
const SPACING = 10;
const NEUTRAL = 0;

const api = (name: string, ...args: unknown[]): unknown => call(game, `system.api.${name}`, ...args);
const pixels = (squares: number): number => (squares + MARGIN) * SQUARE;

async function actorFor(testScene: TestScene, creature: Creature): Promise<Doc> {
  const { horizon, wounds, share } = creature;
  const entry = creature.npc ?? creature.prop;
  const explorer = { type: "explorer", system: { attributes: horizon, skills: horizon } };
  const actor = await testScene.actor(entry ? await testScene.entry(entry) : horizon && explorer);
  if (creature.class) await api("setClass", actor, creature.class);
  for (const id of [...(creature.items ?? []), ...(creature.stowed ?? [])])
    await api("give", actor, id, { ready: !creature.stowed?.includes(id), loaded: creature.ammo?.[id] });
  if (wounds !== undefined) await actor.update({ system: { wounds } });
  if (share !== undefined) await actor.update({ system: { share } });
  return actor;
}

const FIELDS: Record<string, string> = {
  health: "health.value",
  mind: "mind.value",
  cover: "coverPoints",
  ammo: "loaded",
  "failed-by": "failedBy",
};

class Play {
  readonly #tokens = new Map<string, TokenDoc>();
  readonly #cards: unknown[] = [];

  constructor(private readonly bench: TestScene) {}

  #actor(name: string | undefined): Doc | undefined {
    return this.#tokens.get(name ?? "")?.actor;
  }

  async setUp({ cast, walls = [], combat }: Case): Promise<void> {
    const { bench: testScene } = this;
    await testScene.scene.createEmbeddedDocuments(
      "Wall",
      walls.map((ends) => ({ c: ends.map(pixels) })),
    );
    for (const [index, [name, creature]] of Object.entries(cast).entries()) {
      const [x, y] = (creature.at ?? [index * SPACING, 0]).map(pixels);
      const token = await testScene.token(await actorFor(testScene, creature), { name, x, y, disposition: NEUTRAL });
      this.#tokens.set(name, token);
      if (creature.cover) await api("setCover", token.actor, creature.cover);
    }
    if (combat)
      await call(await testScene.combat(combat.flatMap((name) => this.#tokens.get(name) ?? [])), "startCombat");
    await inTurn(() => Promise.resolve());
    for (const [target, { conditions = [] }] of Object.entries(cast))
      for (const condition of conditions) await this.step(Object.assign({ do: "afflict", target }, { condition }));
  }

  async step({ do: action, by, target, to, refused, expect = {}, ...rest }: Step): Promise<void> {
    const { refused: refusal = refused, ...expectations } = expect;
    if (action === "undo") {
      same("undo", await api("undo", this.#cards.pop()), true);
      return this.expect(expectations);
    }
    // With no one named, the turn that ends is in this case's combat, not in whichever the tracker shows.
    const actor = this.#actor(action === "end-turn" ? [...this.#tokens.keys()][0] : by) ?? null;
    const options = { ...rest, mode: "public", target: this.#actor(target), to: to?.map((n) => n + MARGIN) };
    const preview = await api("preview", actor, action, options);
    const keys = docsAt(preview, "refusals").map((each) => String(at(each, "key")));
    if (refusal) {
      const matches = (key: string): boolean => typeof refusal !== "string" || key.endsWith(refusal);
      same(`${action}.refused`, keys.some(matches), true);
      return;
    }
    same(`${action}.refusals`, keys, []);

    const card = await api("act", actor, action, options);
    if (card && at(card, "system.status") === "pending") same("apply", await api("apply", card, rest), true);
    if (card && action !== "reroll") this.#cards.push(card);
    await this.expect(expectations, { ...(at(card, "system.tests.0") as object), odds: at(preview, "tests.0.odds") });
  }

  async #read(path: string, expected: unknown, roll: object): Promise<unknown> {
    const [name = "", field, itemField] = path.split(".");
    const actor = this.#actor(name);
    if (!field) return name === "odds" ? Number(Number(at(roll, name)).toFixed(3)) : at(roll, FIELDS[name] ?? name);
    if (itemField) {
      const item = docsAt(actor, "items").find((each) => at(each, "system.identifier") === field);
      return item ? at(item, `system.${FIELDS[itemField] ?? itemField}`) : "none";
    }
    if (field === "ap") return await api("actionPoints", actor);
    if (field === "at")
      return ["x", "y"].map((axis) => Number(at(this.#tokens.get(name), `_source.${axis}`)) / SQUARE - MARGIN);
    if (!Array.isArray(expected)) return at(actor, `system.${FIELDS[field] ?? field}`);
    const keys = docsAt(actor, "effects").map((effect) => flagsOf(effect).key);
    const present: unknown[] = field.endsWith("effects") ? keys : docsAt(actor, "statuses");
    return expected.filter((id) => present.includes(id) === ["has", "effects"].includes(field));
  }

  async expect(expectations: Expectations, roll: object = {}): Promise<void> {
    for (const [path, expected] of Object.entries(expectations))
      same(path, await this.#read(path, expected, roll), expected);
  }
}

export const caseChecks = (): Check[] =>
  Object.entries(CASES as unknown as Record<string, Case>).map(([id, data]) => ({
    group: "cases",
    id,
    title: t(`SelfCheck.Case.${id}`),
    async trial(testScene) {
      if (!data.combat) testScene.needsPeace();
      const play = new Play(testScene);
      await play.setUp(data);
      for (const step of data.steps) await play.step(step);
      await play.expect(data.expect ?? {});
    },
  }));
