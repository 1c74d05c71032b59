// A path is a key of an `expect`: it says what value to read, and how to compare it with the expected one.
import type { TestResult } from "../../../rules/core/outcome";
import { at, type Doc } from "../loose";
import type { CardMessage, Preview } from "./host";
import type { Scenario } from "./scenario";

/** What a case may write as the expected value. test/cases/format.js has a schema for each. */
export type ValueType =
  | "flag"
  | "number"
  | "integer"
  | "count"
  | "text"
  | "square"
  | "integer-list"
  | "count-list"
  | "text-list"
  | "text-or-list"
  | "count-map"
  | "text-map";

/** What a step's action did. */
export interface Outcome {
  preview: Preview;
  message: CardMessage | null;
  /** The chat messages from before the step. */
  earlier: ReadonlySet<unknown>;
}

export interface Subject {
  scenario: Scenario;
  expected: unknown;
}

export type StepSubject = Subject & Outcome;
export type CreatureSubject = Subject & { name: string; actor: Doc };
export type ItemSubject = CreatureSubject & { identifier: string };

export interface Path<S> {
  type: ValueType;
  /** May return a promise. */
  read: (subject: S) => unknown;
  /** By default the two must be equal as JSON. */
  matches?: (expected: unknown, actual: unknown) => boolean;
}

export interface Paths {
  /** `<path>`, in a step only. */
  step: Record<string, Path<StepSubject>>;
  /** `<path>`. */
  world: Record<string, Path<Subject>>;
  /** `<name>.<path>`. */
  creature: Record<string, Path<CreatureSubject>>;
  /** `<name>.<item>.<path>`. */
  item: Record<string, Path<ItemSubject>>;
}

const TOLERANCE = 0.001;

/** A list as it is, and any other value as a list of one. */
export const listOf = (value: unknown): unknown[] => [value].flat();

export const hasAll = (expected: unknown, actual: unknown): boolean =>
  listOf(expected).every((each) => listOf(actual).includes(each));

export const hasNone = (expected: unknown, actual: unknown): boolean =>
  !listOf(expected).some((each) => listOf(actual).includes(each));

/** A number from the preview, which may differ from the expected one by rounding. */
export const previewed = (read: (preview: Preview) => unknown): Path<StepSubject> => ({
  type: "number",
  read: ({ preview }) => read(preview),
  matches: (expected, actual) =>
    typeof actual === "number" && Math.abs(Number(expected) - actual) <= TOLERANCE + Number.EPSILON,
});

/** A field of the step's first roll. */
export const rollField = (type: ValueType, field: keyof TestResult): Path<StepSubject> => ({
  type,
  read: ({ scenario, message }) => (message?.system.tests[0] ?? scenario.fail("noRoll"))[field],
});

/** A dotted path in the actor's `system`. */
export const actorField = (type: ValueType, field: string): Path<CreatureSubject> => ({
  type,
  read: ({ actor }) => at(actor, `system.${field}`),
});

/** A dotted path in the item's `system`. */
export const itemField = (type: ValueType, field: string): Path<ItemSubject> => ({
  type,
  read: ({ scenario, actor, identifier }) => at(scenario.ownedItem(actor, identifier), `system.${field}`),
});
