import { whyNoGrab } from "../../rules/conditions/grab";
import { applyChange, type Change, refsOf } from "../../rules/core/changes";
import { asStored } from "../../rules/core/copy";
import type { Chance, DiceRequest, RollHistoryEntry } from "../../rules/core/dice";
import { isHarm } from "../../rules/core/fields";
import { mayMoveMaximum } from "../../rules/core/maximum";
import { ordersIn, refsInOrders } from "../../rules/core/orders";
import type { Line, Whisper } from "../../rules/core/outcome";
import { recorded, type Reversal, reverse } from "../../rules/core/reversals";
import type { Ruleset } from "../../rules/core/ruleset";
import { Run } from "../../rules/core/run";
import type { World } from "../../rules/core/state";
import { isUnsettled, settled } from "../../rules/core/unsettled";
import type { DiceScript, Environment, WorldWithRules, WorldRequest } from "../environment";
import type { Card, Throw } from "./card";
import { hasExpired, type Lateness } from "./lateness";
import { phaseOf } from "./phase";
import { recheck } from "./recheck";
import { whyNotAgain } from "./redo";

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
  readonly rollHistory: RollHistoryEntry[] = [];
  readonly throws: Throw[] = [];
  /** Every snapshot that the step has taken. */
  readonly worlds: World[] = [];
  /** True if a GM has chosen to apply a stale card anyway. */
  forced = false;
  /** Set for a reroll: gives the dice that stay as they fell. The draft's throws then replace the card's. */
  kept: DiceScript | undefined;
  readonly chance: Chance;

  constructor(readonly environment: Environment) {
    this.chance = { ...environment.chance, roll: (request) => this.#roll(request) };
  }

  async #roll(request: DiceRequest): Promise<number[]> {
    const { purpose, count, faces, secret, unseen, pool } = request;
    const results = await this.environment.roll(request, this.kept?.(purpose, count, faces));
    if (secret) return results;
    this.rollHistory.push({ purpose, faces, results: [...results] });
    if (unseen) return results;
    const sixes = new Array<number>(pool?.kept ?? 0).fill(6);
    this.throws.push({ faces: [...sixes, ...results], prayed: pool?.kept !== undefined });
    return results;
  }

  /** A fresh snapshot, with the step's changes so far. */
  async snapshot(where: WorldRequest): Promise<WorldWithRules> {
    const view = await this.environment.snapshot({
      ...where,
      include: [...(where.include ?? []), ...refsOf(this.made)],
    });
    for (const change of this.made) applyChange(view.world, change);
    this.worlds.push(view.world);
    return view;
  }

  #latenessOf({ turn, time }: Card): Lateness {
    return { turn, time, battleEnded: this.environment.battleEnded(), exists: (ref) => this.environment.exists(ref) };
  }

  /**
   * Applies the costs, and the card's changes too if `whole`, with their aftermath. Returns null, changing nothing, if
   * the user lacks permission.
   */
  async commit(where: WorldRequest, card: Card, costs: Change[], whole = false): Promise<Committed | null> {
    const rolled = asStored({
      changes: whole ? card.changes : [],
      reckonings: whole ? card.reckonings : [],
      lines: card.lines,
    });
    if (!costs.length && !rolled.changes.length) return { reversals: [], lines: [] };
    const isRedo = phaseOf(card) === "undone";
    const { world, rules } = await this.snapshot({
      ...where,
      ...(isRedo && { order: { by: card.actor, action: card.action, options: card.options } }),
      include: [...refsOf([...costs, ...rolled.changes]), card.target, ...refsInOrders(ordersIn(card.options))],
    });
    const run = new Run(world, this.chance);
    const terms = { ...this.#latenessOf(card), forced: this.forced, overridden: !!card.options.override };
    const refusal = isRedo ? whyNotAgain(world, rules, card) : null;
    await recheck(run, rules, costs, rolled, { ...terms, refusal });
    const committed = await this.settle(run, rules, card.action === "end-battle");
    if (committed && whole) Object.assign(card, rolled);
    return committed;
  }

  /** Adds the run's changes and their aftermath to the draft. Returns null, adding none, if the user lacks permission. */
  async settle(run: Run, rules: Ruleset, endsBattle = false): Promise<Committed | null> {
    await rules.aftermath(run);
    // A fall as the battle ends may be a critical wound, whose tally must not reach the next battle.
    if (endsBattle) run.change(...run.reversals.filter((each) => each.kind === "mark" && each.by < 0));
    if (!this.environment.mayWrite(run.made)) return null;
    this.made.push(...run.made);
    this.whispers.push(...run.outcome.whispers);
    return { reversals: recordOf(run), lines: run.outcome.lines };
  }

  /**
   * Makes the card's reversals, newest first. If another card's harm remains, the aftermath of that harm is applied too,
   * and its reversals are handed on to that card. Returns false, changing nothing, if the user lacks permission.
   */
  async takeBack(where: WorldRequest, card: Card): Promise<boolean> {
    const reversals = [...card.reversals.toReversed(), ...this.environment.inherited()];
    if (reversals.length) {
      const { world, rules } = await this.snapshot({ ...where, include: refsOf(reversals) });
      const lateness = this.#latenessOf(card);
      const due = reversals.filter((reversal) => !hasExpired(world, reversal, lateness));
      const { made, handedOn } = reverse(world, due, this.environment);
      for (const change of [...made]) {
        const isLoose = change.kind === "add-effect" && whyNoGrab(world, rules, change);
        if (isLoose) made.push({ kind: "remove-effect", ref: change.ref, id: change.effect.id });
      }
      for (const ref of refsOf(made.filter((change) => isHarm(change) || mayMoveMaximum(change)))) {
        const dependent =
          (await isUnsettled(world, rules, ref)) &&
          this.environment.dependentOf((other) => other.ref === ref && isHarm(other));
        if (!dependent) continue;
        const run = await settled(new Run(world, this.chance), rules, ref);
        made.push(...run.made);
        const undoing = recordOf(run).toReversed();
        handedOn.push(...undoing.map((reversal) => ({ heir: dependent, reversal })));
      }
      if (!this.environment.mayWrite([...made, ...handedOn.map(({ reversal }) => reversal)])) return false;
      this.made.push(...made);
      card.handedOn.push(...handedOn);
    }
    Object.assign(card, { reversals: [], aftermath: [], takenBack: card.takenBack + 1 });
    return true;
  }
}
