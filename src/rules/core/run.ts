import { applyChange, type Change, removeEffect } from "./changes";
import type { Chance, Purpose, TableRow } from "./dice";
import { describeEffect } from "./describe";
import { completeEffect, type Effect, type EffectDraft } from "./effects";
import type { Die, Line, Outcome, Prompt, Tone } from "./outcome";
import type { Entity, Ref, World } from "./state";
import { say, type Text } from "./text";

/** An action being resolved. Each change takes hold in `world` at once, so that later steps see it. */
export class Run<E extends Entity = Entity> {
  readonly outcome: Outcome = { lines: [], tests: [], costs: [], changes: [], prompts: [], whispers: [] };
  /** What takes back each change that really happened, oldest first. */
  readonly reversals: Change[] = [];
  /** Those changes themselves, costs included. */
  readonly made: Change[] = [];
  /** Who has strained himself in a way that a bleeding wound minds. */
  readonly exerted = new Set<Ref>();
  #paying = false;

  constructor(
    readonly world: World<E>,
    readonly chance: Chance,
  ) {}

  change(...changes: Change[]): void {
    for (const change of changes) {
      const reversal = applyChange(this.world, change);
      if (!reversal) continue;
      this.reversals.push(reversal);
      this.made.push(change);
      (this.#paying ? this.outcome.costs : this.outcome.changes).push(change);
    }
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

  /** Takes the place of the same effect from the same source, unless it stacks. */
  addEffect(entity: Entity, draft: EffectDraft): Effect {
    const effect = completeEffect(this.chance.newId(), draft);
    if (!effect.stacks) this.removeEffects(entity, ({ key, source }) => key === effect.key && source === effect.source);
    this.change({ kind: "add-effect", ref: entity.ref, effect });
    return effect;
  }

  removeEffects(entity: Entity, matches: (effect: Effect) => boolean): Effect[] {
    const removed = entity.effects.filter(matches);
    this.change(...removed.map((effect) => removeEffect(entity, effect)));
    return removed;
  }

  /** Removes them, and says so on the card. */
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
    this.outcome.lines.push(line);
  }

  ask(prompt: Pick<Prompt, "kind" | "who" | "text" | "data"> & Partial<Prompt>): void {
    const id = this.chance.newId();
    this.outcome.prompts.push({ id, group: id, choices: [], open: true, ...prompt });
  }

  async roll(purpose: Purpose, count: number, faces: number): Promise<Die[]> {
    const results = await this.chance.roll({ purpose, count, faces });
    return results.map((result) => ({ faces, result }));
  }

  async rollOne(purpose: Purpose, faces: number): Promise<Die> {
    const [die] = await this.roll(purpose, 1, faces);
    return die ?? { faces, result: 1 };
  }

  /** One of them at random. No die is rolled when there is no choice. */
  async pick<T>(candidates: readonly T[]): Promise<{ picked: T | undefined; dice: Die[] }> {
    const dice = candidates.length > 1 ? [await this.rollOne("pick", candidates.length)] : [];
    return { picked: candidates[(dice[0]?.result ?? 1) - 1], dice };
  }

  /** The die is as large as the table, so a GM may add or remove rows. Null if none is left. */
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
