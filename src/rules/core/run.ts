import { applyChange, type Change, removeEffect } from "./changes";
import { describeEffect } from "./describe";
import type { Chance, Purpose, RollHistoryEntry, TableRow } from "./dice";
import { completeEffect, type Effect, type EffectDraft } from "./effects";
import { isGoods } from "./fields";
import type { Die, Line, Outcome, Reckoning, Tone } from "./outcome";
import type { Question } from "./prompts";
import { type Entity, hasSaidDone, type Ref, stampOf, type World } from "./state";
import { say, type Text } from "./text";

/** Records the amount really taken, or the square that a move started from, for Apply to check. */
function asMade(change: Change, reversal: Change): Change {
  if (isGoods(change) && isGoods(reversal)) return { ...change, by: -reversal.by };
  return change.kind === "move" && reversal.kind === "move" ? { ...change, from: reversal.to } : change;
}

/** An action being resolved. Each change is applied to `world` at once, so that later steps see it. */
export class Run<E extends Entity = Entity, Extras = unknown> {
  readonly outcome: Outcome = {
    lines: [],
    tests: [],
    costs: [],
    changes: [],
    reckonings: [],
    prompts: [],
    whispers: [],
  };
  /** The reversal of each change that had an effect, oldest first. */
  readonly reversals: Change[] = [];
  /** The changes that `reversals` take back, in the same order. Costs are included. */
  readonly made: Change[] = [];
  /** The creatures that have exerted themselves, which makes a bleeding one take damage. */
  readonly exerted = new Set<Ref>();
  /** How many of the reversals have had their aftermath. */
  settled = 0;
  /** The entities that need an aftermath although they haven't changed. */
  readonly unsettled: Ref[] = [];
  /** Dice from a reckoning's first roll. `roll` uses these up before it rolls new ones. */
  keptDice: RollHistoryEntry[] = [];
  #paying = false;
  #reckoning: Reckoning | undefined;

  constructor(
    readonly world: World<E, Extras>,
    public chance: Chance,
  ) {}

  change(...changes: Change[]): void {
    for (const change of changes) {
      const reversal = applyChange(this.world, change);
      if (!reversal) continue;
      this.reversals.push(reversal);
      this.made.push(change);
      const follows = this.#paying || this.#reckoning ? undefined : this.outcome.reckonings.at(-1)?.id;
      const kept = this.#tagged({ ...asMade(change, reversal), ...(follows && { follows }) });
      (this.#paying ? this.outcome.costs : this.outcome.changes).push(kept);
    }
  }

  #tagged<T extends object>(part: T): T {
    return this.#reckoning && !this.#paying ? { ...part, reckoning: this.#reckoning.id } : part;
  }

  /**
   * Records changes that the world already has, like edits by hand, from their reversals. Returns the size of `made`.
   */
  assume(reversals: Change[]): number {
    for (const reversal of reversals) {
      const { ref } = reversal;
      const { effects, area } = this.world.entities.get(ref) ?? {};
      const present = effects?.find(({ id }) => "id" in reversal && id === reversal.id);
      if (reversal.kind === "count") this.made.push({ ...reversal, by: -reversal.by });
      else if (reversal.kind === "add-effect") this.made.push({ kind: "remove-effect", ref, id: reversal.effect.id });
      else if (reversal.kind === "move" && area) this.made.push({ ...reversal, to: { x: area.x, y: area.y } });
      else if (present) this.made.push({ kind: "add-effect", ref, effect: { ...present } });
      else continue;
      this.reversals.push(reversal);
    }
    return this.made.length;
  }

  /** Rules call this through a definition made by `defineReckoning`. */
  reckon<T>(kind: string, data: unknown, work: (id: string) => T): T {
    if (this.#reckoning || this.#paying) return work("");
    const reckoning = { id: this.chance.newId(), kind, data, dice: [] };
    this.outcome.reckonings.push(reckoning);
    return this.within(reckoning, () => work(reckoning.id));
  }

  /** Does `work` as part of the reckoning, which its changes, lines and dice are then recorded under. */
  within<T>(reckoning: Reckoning, work: () => T): T {
    const end = (): void => (this.#reckoning = undefined);
    this.#reckoning = reckoning;
    const result = work();
    if (result instanceof Promise) return result.finally(end) as T;
    end();
    return result;
  }

  /** Whatever `spend` changes is the actor's own cost, and doesn't wait for Apply. */
  asCost(spend: () => void): void {
    const before = this.#paying;
    this.#paying = true;
    spend();
    this.#paying = before;
  }

  pay(...changes: Change[]): void {
    this.asCost(() => {
      this.change(...changes);
    });
  }

  /** Adds an effect. Unless it stacks, it replaces one with the same key and source. */
  addEffect(entity: Entity, draft: EffectDraft): Effect {
    const effect = completeEffect(this.chance.newId(), draft);
    // Whoever is done has had this turn, although the side's goes on.
    if (effect.until === "turn-end" && hasSaidDone(this.world.turn, effect.clock))
      effect.since ||= stampOf(this.world.turn);
    if (!effect.stacks) this.removeEffects(entity, ({ key, source }) => key === effect.key && source === effect.source);
    this.change({ kind: "add-effect", ref: entity.ref, effect });
    return effect;
  }

  removeEffects(entity: Entity, matches: (effect: Effect) => boolean): Effect[] {
    const removed = entity.effects.filter(matches);
    this.change(...removed.map((effect) => removeEffect(entity, effect)));
    return removed;
  }

  /** Removes the matching effects, and says so on the card. */
  endEffects(entity: Entity, matches: (effect: Effect) => boolean): Effect[] {
    const ended = this.removeEffects(entity, matches);
    for (const { label } of ended) this.note(say("Line.ends", { name: entity.name, effect: label }));
    return ended;
  }

  /** Says on the card who gained the effect, and what it does. */
  showEffect(entity: Entity, effect: Effect): void {
    this.show({
      text: say("Line.gains", { name: entity.name, effect: effect.label }),
      tone: "",
      details: describeEffect(effect),
    });
  }

  note(text: Text, tone: Tone = ""): void {
    this.show({ text, tone });
  }

  show(line: Line): void {
    this.outcome.lines.push(this.#tagged(line));
  }

  /** Rules call this through a definition made by `definePrompt`. */
  ask(kind: string, question: Question): void {
    const id = this.chance.newId();
    this.outcome.prompts.push({ id, group: id, choices: [], open: true, kind, ...question });
  }

  async roll(purpose: Purpose, count: number, faces: number): Promise<Die[]> {
    const kept = this.keptDice.find(
      (each) => each.purpose === purpose && each.faces === faces && each.results.length === count,
    );
    this.keptDice = this.keptDice.filter((each) => each !== kept);
    const results = kept?.results ?? (await this.chance.roll({ purpose, count, faces }));
    if (!kept) this.#reckoning?.dice.push({ purpose, faces, results: [...results] });
    return results.map((result) => ({ faces, result }));
  }

  /** Does `work`, which is about that creature. If it is hidden, players must not see these dice fall. */
  async rollingFor<T>({ hidden }: Pick<Entity, "hidden">, work: () => Promise<T>): Promise<T> {
    if (!hidden) return work();
    const { chance } = this;
    this.chance = { ...chance, roll: (request) => chance.roll({ ...request, unseen: true }) };
    return work().finally(() => (this.chance = chance));
  }

  /** Like `rollingFor`, and marks the lines that `work` adds as about that creature, so that players don't see them. */
  async keepingSecret({ hidden, ref }: Entity, work: () => Promise<unknown>): Promise<void> {
    const { lines } = this.outcome;
    const first = lines.length;
    await this.rollingFor({ hidden }, work);
    if (hidden) for (const line of lines.slice(first)) line.about = ref;
  }

  async rollOne(purpose: Purpose, faces: number): Promise<Die> {
    const [die] = await this.roll(purpose, 1, faces);
    return die ?? { faces, result: 1 };
  }

  /** Picks a candidate at random. No die is rolled if there is only one. */
  async pick<T>(candidates: readonly T[]): Promise<{ picked: T | undefined; dice: Die[] }> {
    const dice = candidates.length > 1 ? [await this.rollOne("pick", candidates.length)] : [];
    return { picked: candidates[(dice[0]?.result ?? 1) - 1], dice };
  }

  /** Draws a row. The die is as large as the table, so a GM may add or remove rows. Null if the table is empty. */
  async draw(identifier: string, secret = false): Promise<{ row: TableRow; die: Die } | null> {
    return this.drawFrom(await this.chance.table(identifier), secret);
  }

  async drawFrom(table: readonly TableRow[], secret = false): Promise<{ row: TableRow; die: Die } | null> {
    const rows = table.toSorted((a, b) => a.high - b.high);
    const last = rows.at(-1);
    if (!last) return null;
    const [result = 1] = await this.chance.roll({ purpose: "table", count: 1, faces: last.high, secret });
    const die = { faces: last.high, result };
    return { row: rows.find(({ high }) => die.result <= high) ?? last, die };
  }
}

export const totalOfDice = (dice: readonly Die[]): number =>
  dice.reduce((total, die) => total + (die.dropped ? 0 : die.result), 0);
