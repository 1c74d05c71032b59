import type { Change } from "../../rules/core/changes";
import type { PassedSpan } from "../../rules/core/clock";
import type { RollHistoryEntry } from "../../rules/core/dice";
import type { Area } from "../../rules/core/geometry";
import type { Options } from "../../rules/core/options";
import type { Line, Prompt, Reckoning, TestResult } from "../../rules/core/outcome";
import type { HandedOn, Reversal } from "../../rules/core/reversals";
import type { Text } from "../../rules/core/text";
import { flag, oneOf, records, text, whole } from "../shared/fields";
import { rulesetIds } from "../../rulesets/registry";

const { fields } = foundry.data;

/** A card, until it is next taken back. */
export interface DependentCard {
  message: string;
  takenBack: number;
}

export interface Named {
  ref: string;
  name: string;
  /** Some player could not have known of it when the card was written. */
  secret: boolean;
}

/** One action, as keys and numbers: each viewer draws it in his own language. */
export interface Card {
  ruleset: string;
  action: string;
  options: Options;
  /** UUIDs; empty when there is none. */
  actor: string;
  target: string;
  scene: string;
  /** The id of the token that acted, since a linked actor may have several. */
  token: string;
  /** Where that token stood, if it had been dragged already: one area, or none. */
  draggedFrom: Area[];
  /** The stamp of the turn in which it was rolled. */
  turn: string;
  /** The world clock as it was rolled. Null on a card of release 0.1.0. */
  time: number | null;
  heading: { title: Text; subtitle: Text; cost: Text; icon: string; target: Text };
  lines: Line[];
  tests: TestResult[];
  prompts: Prompt[];
  /** The dice of the action itself, in order, so that one can be rerolled and the rest kept. */
  tape: RollHistoryEntry[];
  /** Some dice were given by a macro rather than rolled. */
  scripted: boolean;
  /** Applies itself as soon as it waits for nobody. */
  immediate: boolean;
  costs: Change[];
  changes: Change[];
  /** The parts of the changes that Apply works out again. */
  reckonings: Reckoning[];
  /** For time that passed: one span of the clock, or none. */
  span: PassedSpan[];
  /** Those whom it names and no player owns, so that each viewer's page can leave out the secret ones. */
  cast: Named[];
  status: "pending" | "applied" | "undone";
  /** What takes back all that the card has really done, oldest first. */
  reversals: Reversal[];
  /** What it could not take back because another card had built on it. That card's Undo will. */
  handedOn: HandedOn<DependentCard>[];
  /** Counts Undos and rerolls. */
  takenBack: number;
  /** What followed from applying it. */
  aftermath: Line[];
  /** Counts Applies and Undos, so that a late or repeated request can be told from a new one. */
  revision: number;
  /** Counts every step, so that the card shows whether a journal's last write was made. */
  serial: number;
  /** It has been posted, and its costs are still to be paid. */
  unpaid: boolean;
  /** JSON from which the GM's client can replay the steps that a player's client took. See docs/trust.md. */
  proof: string;
}

const schema = (): Record<keyof Card, foundry.data.fields.DataField.Any> => ({
  ruleset: oneOf(rulesetIds()),
  action: text(),
  options: new fields.ObjectField(),
  actor: text(),
  target: text(),
  scene: text(),
  token: text(),
  draggedFrom: records(),
  turn: text(),
  time: new fields.NumberField({ nullable: true, initial: null }),
  heading: new fields.ObjectField(),
  lines: records(),
  tests: records(),
  prompts: records(),
  tape: records(),
  scripted: flag(),
  immediate: flag(),
  costs: records(),
  changes: records(),
  reckonings: records(),
  span: records(),
  cast: records(),
  status: oneOf(["pending", "applied", "undone"]),
  reversals: records(),
  handedOn: records(),
  takenBack: whole(0, 0, Number.MAX_SAFE_INTEGER),
  aftermath: records(),
  revision: whole(0, 0, Number.MAX_SAFE_INTEGER),
  serial: whole(0, 0, Number.MAX_SAFE_INTEGER),
  unpaid: flag(),
  proof: text(),
});

export class CardData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema = schema;

  /** A copy that may be changed freely. */
  toCard(): Card {
    return this.toObject();
  }
}
