import type { Card } from "../data/message/card";
import type { DiceScript } from "../dice/tray";
import { applyChange, type Change, refsOf } from "../rules/core/changes";
import type { Chance, DiceRequest, TapeEntry } from "../rules/core/dice";
import type { Line, Whisper } from "../rules/core/outcome";
import { recorded, type Reversal, reverse } from "../rules/core/reversals";
import { Run } from "../rules/core/run";
import type { Ref } from "../rules/core/state";
import type { OtherCards } from "./cards/heirs";
import type { Stage, StageRequest } from "./stage";

export type View = Pick<Stage, "world" | "rules">;

/** All that a step takes from outside: the table as it is, or a record of how it was. */
export interface Source extends OtherCards {
  look(where: StageRequest): Promise<View>;
  chance: Omit<Chance, "roll">;
  /** `kept` are faces that an earlier throw has fixed. */
  roll(request: DiceRequest, kept: number[] | undefined): Promise<number[]>;
  mayWrite(changes: Change[]): boolean;
  exists(ref: Ref): boolean;
  /** The world setting. */
  appliesAtOnce: boolean;
}

/** A roll of the card's message, as far as the rules care. */
export interface Throw {
  faces: number[];
  prayed: boolean;
}

export interface Committed {
  reversals: Reversal[];
  /** What followed from the changes. */
  lines: Line[];
}

/** One step, worked out in memory. Nothing is written until all of it is known, so it can be dropped at any point. */
export class Draft {
  /** Every change so far, oldest first. */
  readonly made: Change[] = [];
  readonly whispers: Whisper[] = [];
  readonly tape: TapeEntry[] = [];
  readonly throws: Throw[] = [];
  /** Set for a reroll: gives the dice that stay as they fell. Its throws replace the card's. */
  kept: DiceScript | undefined;
  readonly chance: Chance;

  constructor(readonly source: Source) {
    this.chance = { ...source.chance, roll: (request) => this.#roll(request) };
  }

  async #roll(request: DiceRequest): Promise<number[]> {
    const { purpose, count, faces, secret, pool } = request;
    const results = await this.source.roll(request, this.kept?.(purpose, count, faces));
    if (secret) return results;
    this.tape.push({ purpose, faces, results: [...results] });
    const sixes = new Array<number>(pool?.kept ?? 0).fill(6);
    this.throws.push({ faces: [...sixes, ...results], prayed: pool?.kept !== undefined });
    return results;
  }

  /** A fresh snapshot, as the step has left it so far. */
  async look(where: StageRequest): Promise<View> {
    const view = await this.source.look({ ...where, include: [...(where.include ?? []), ...refsOf(this.made)] });
    for (const change of this.made) applyChange(view.world, change);
    return view;
  }

  /** Makes the changes, with all that follows from them. Null, with none made, if that is more than he may write. */
  async commit(where: StageRequest, changes: Change[]): Promise<Committed | null> {
    if (!changes.length) return { reversals: [], lines: [] };
    const { world, rules } = await this.look({ ...where, include: refsOf(changes) });
    const run = new Run(world, this.chance);
    run.change(...changes);
    await rules.aftermath(run);
    // A fall as the battle ends may be a critical wound, whose tally must not reach the next battle.
    if (where.endsBattle) run.change(...run.reversals.filter((each) => each.kind === "mark" && each.by < 0));
    if (!this.source.mayWrite(run.made)) return null;
    this.made.push(...run.made);
    this.whispers.push(...run.outcome.whispers);
    const reversals = run.reversals.map((reversal, index) => recorded(reversal, run.made[index]));
    return { reversals, lines: run.outcome.lines };
  }

  /**
   * Takes back the card's record, newest first, and notes that on the card. Nothing follows from it: what followed is
   * in the record too. False, with nothing done, if that is more than he may write.
   */
  async takeBack(where: StageRequest, card: Card): Promise<boolean> {
    const reversals = [...card.reversals.toReversed(), ...this.source.inherited()];
    if (reversals.length) {
      const { world } = await this.look({ ...where, include: refsOf(reversals) });
      const { made, handedOn } = reverse(world, reversals, this.source);
      if (!this.source.mayWrite([...made, ...handedOn.map(({ reversal }) => reversal)])) return false;
      this.made.push(...made);
      card.handedOn.push(...handedOn);
    }
    Object.assign(card, { reversals: [], aftermath: [], takenBack: card.takenBack + 1 });
    return true;
  }
}
