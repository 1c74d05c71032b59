import type { Card } from "../../data/message/card";
import type { DiceScript } from "../../dice/roller";
import { applyChange, type Change, refsOf } from "../../rules/core/changes";
import type { Chance, DiceRequest, RollHistoryEntry } from "../../rules/core/dice";
import { isOutlived, type Lateness } from "../../rules/core/lateness";
import type { Line, Whisper } from "../../rules/core/outcome";
import { recheck } from "../../rules/core/recheck";
import { recorded, type Reversal, reverse } from "../../rules/core/reversals";
import type { Ruleset } from "../../rules/core/ruleset";
import { Run } from "../../rules/core/run";
import { isHarm, isUnsettled, settled } from "../../rules/core/unsettled";
import type { Ref, World } from "../../rules/core/state";
import { whyNoGrab } from "../../rules/core/references";
import { asStored } from "../canonical";
import type { OtherCards } from "../../play/cards/dependents";
import { whyNotAgain } from "./redo";
import type { RulesSnapshot, SnapshotRequest } from "../../play/snapshot/snapshot";

export type View = Pick<RulesSnapshot, "world" | "rules">;

/** All that a step takes from outside: the table as it is, or a record of how it was. */
export interface Environment extends OtherCards {
  look(where: SnapshotRequest): Promise<View>;
  chance: Omit<Chance, "roll">;
  /** `kept` are faces that an earlier throw has fixed. */
  roll(request: DiceRequest, kept: number[] | undefined): Promise<number[]>;
  mayWrite(changes: Change[]): boolean;
  exists(ref: Ref): boolean;
  /** Whether a battle has been ended since the card was posted. */
  battleEnded(): boolean;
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

const recordOf = ({ reversals, made }: Run): Reversal[] =>
  reversals.map((reversal, index) => recorded(reversal, made[index]));

/** One step, worked out in memory. Nothing is written until all of it is known, so it can be dropped at any point. */
export class Draft {
  /** Every change so far, oldest first. */
  readonly made: Change[] = [];
  readonly whispers: Whisper[] = [];
  readonly tape: RollHistoryEntry[] = [];
  readonly throws: Throw[] = [];
  /** Every snapshot that it has looked at. */
  readonly worlds: World[] = [];
  /** A GM has said to go on with a card that is stale. */
  forced = false;
  /** Set for a reroll: gives the dice that stay as they fell. Its throws replace the card's. */
  kept: DiceScript | undefined;
  readonly chance: Chance;

  constructor(readonly source: Environment) {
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
  async look(where: SnapshotRequest): Promise<View> {
    const view = await this.source.look({ ...where, include: [...(where.include ?? []), ...refsOf(this.made)] });
    for (const change of this.made) applyChange(view.world, change);
    this.worlds.push(view.world);
    return view;
  }

  #latenessOf({ turn, time }: Card): Lateness {
    return { turn, time, battleEnded: this.source.battleEnded(), exists: (ref) => this.source.exists(ref) };
  }

  /**
   * Makes those costs, and the card's changes too if `whole`, as things stand now and with their aftermath. Returns
   * null, changing nothing, if the user lacks permission.
   */
  async commit(where: SnapshotRequest, card: Card, costs: Change[], whole = false): Promise<Committed | null> {
    const rolled = asStored({
      changes: whole ? card.changes : [],
      reckonings: whole ? card.reckonings : [],
      lines: card.lines,
    });
    if (!costs.length && !rolled.changes.length) return { reversals: [], lines: [] };
    const { world, rules } = await this.look({
      ...where,
      include: [...refsOf([...costs, ...rolled.changes]), card.target],
    });
    const run = new Run(world, this.chance);
    const terms = { ...this.#latenessOf(card), forced: this.forced, overridden: !!card.options.override };
    const refusal = card.status === "undone" ? whyNotAgain(world, rules, card) : null;
    await recheck(run, rules, costs, rolled, { ...terms, refusal });
    const committed = await this.settle(run, rules, where.endsBattle);
    if (committed && whole) Object.assign(card, rolled);
    return committed;
  }

  /** Adds the aftermath to a run's changes, and keeps them all. Null, keeping none, if the user lacks permission. */
  async settle(run: Run, rules: Ruleset, endsBattle = false): Promise<Committed | null> {
    await rules.aftermath(run);
    // A fall as the battle ends may be a critical wound, whose tally must not reach the next battle.
    if (endsBattle) run.change(...run.reversals.filter((each) => each.kind === "mark" && each.by < 0));
    if (!this.source.mayWrite(run.made)) return null;
    this.made.push(...run.made);
    this.whispers.push(...run.outcome.whispers);
    return { reversals: recordOf(run), lines: run.outcome.lines };
  }

  /**
   * Takes back the card's record, newest first, and notes that on the card. If another card's harm is left, what follows
   * from that alone is made too, and handed on to that card. Returns false, changing nothing, without permission.
   */
  async takeBack(where: SnapshotRequest, card: Card): Promise<boolean> {
    const reversals = [...card.reversals.toReversed(), ...this.source.inherited()];
    if (reversals.length) {
      const { world, rules } = await this.look({ ...where, include: refsOf(reversals) });
      const lateness = this.#latenessOf(card);
      const due = reversals.filter((reversal) => !isOutlived(world, reversal, lateness));
      const { made, handedOn } = reverse(world, due, this.source);
      for (const change of [...made]) {
        const isLoose = change.kind === "add-effect" && whyNoGrab(world, rules, change);
        if (isLoose) made.push({ kind: "remove-effect", ref: change.ref, id: change.effect.id });
      }
      for (const ref of refsOf(made.filter(isHarm))) {
        const heir =
          (await isUnsettled(world, rules, ref)) && this.source.heirOf((other) => other.ref === ref && isHarm(other));
        if (!heir) continue;
        const run = await settled(new Run(world, this.chance), rules, ref);
        made.push(...run.made);
        const undoing = recordOf(run).toReversed();
        handedOn.push(...undoing.map((reversal) => ({ heir, reversal })));
      }
      if (!this.source.mayWrite([...made, ...handedOn.map(({ reversal }) => reversal)])) return false;
      this.made.push(...made);
      card.handedOn.push(...handedOn);
    }
    Object.assign(card, { reversals: [], aftermath: [], takenBack: card.takenBack + 1 });
    return true;
  }
}
