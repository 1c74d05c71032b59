import type { DiceScript } from "../../engine/environment";
import { InputError } from "../../foundry/i18n";
import { isRecord } from "../../foundry/system";
import { ROLL_MODES } from "../../foundry/version";
import type { Point } from "../../rules/core/geometry";
import { MAX_LISTED, MAX_TEXT, rangeOf } from "../../rules/core/limits";
import { CORE_OPTIONS, type OptionKinds, type OptionValues } from "../../rules/core/options";
import { say } from "../../rules/core/text";
import { allDescriptors } from "../../rulesets/registry";
import type { Intent } from "./intent";

/** An options object as a macro has passed it, not yet checked. */
export type Given = Record<string, unknown>;

/** Converts a value that a macro has passed. Returns undefined if the value is not of that kind. */
type Reader<T> = (value: unknown) => T | undefined;

const word: Reader<string> = (value) => (typeof value === "string" ? value : undefined);
const truth: Reader<boolean> = (value) => (typeof value === "boolean" ? value : undefined);
const whole: Reader<number> = (value) => (Number.isInteger(value) ? Number(value) : undefined);
const item: Reader<string> = (value) => (value instanceof Item ? (value.id ?? undefined) : word(value));

/** An actor, a token, a token's document, or an actor's UUID. */
export const creature: Reader<string> = (value) => {
  if (value instanceof Actor) return value.uuid;
  return isRecord(value) && value.actor instanceof Actor ? value.actor.uuid : word(value);
};

/** The document of a token, or of a token's placeable. */
export function tokenIn(value: unknown): TokenDocument | undefined {
  const document = isRecord(value) && "document" in value ? value.document : value;
  return document instanceof foundry.documents.TokenDocument ? document : undefined;
}

/** The token that fixes the action's scene: the actor's, or else the target's if the actor is on that scene too. */
function tokenUsed(actor: unknown, by: string, target: unknown): TokenDocument | undefined {
  const aimedAt = tokenIn(target);
  const isBeside = !by || aimedAt?.parent?.tokens.some((token) => token.actor?.uuid === by);
  return tokenIn(actor) ?? (isBeside ? aimedAt : undefined);
}

const square: Reader<Point> = (value) => {
  const [x, y] = (Array.isArray(value) ? value : isRecord(value) ? [value.x, value.y] : []).map(whole);
  return x === undefined || y === undefined ? undefined : { x, y };
};

const listOf =
  <T>(read: Reader<T>): Reader<T[]> =>
  (value) => {
    const list = (Array.isArray(value) ? value : [value]).map(read);
    return list.every((each) => each !== undefined) ? list : undefined;
  };

/** Whole numbers from 0 up, by name. */
export const counts: Reader<Record<string, number>> = (value) =>
  isRecord(value) && Object.values(value).every((times) => (whole(times) ?? -1) >= 0)
    ? ({ ...value } as Record<string, number>)
    : undefined;

const READERS: { [Kind in keyof OptionValues]: Reader<OptionValues[Kind]> } = {
  word,
  words: listOf(word),
  whole,
  truth,
  item,
  items: listOf(item),
  creature,
  creatures: listOf(creature),
  square,
  counts,
};

/** The API takes every ruleset's options for any actor. Undefined for a name that none has. */
function readerOf(name: string): Reader<unknown> | undefined {
  const tables: OptionKinds[] = [CORE_OPTIONS, ...allDescriptors().map(({ options }) => options)];
  const kind = tables.find((table) => Object.hasOwn(table, name))?.[name];
  return kind && READERS[kind];
}

export const badOption = (name: string): InputError => new InputError(say("Input.badOption", { name }));

const unknownOption = (name: string): InputError => new InputError(say("Input.unknownOption", { name }));

export function rejectUnknownOptions(given: Given, known: readonly string[]): void {
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown !== undefined) throw unknownOption(unknown);
}

/** Throws if the option, or anything in it, is past a limit. */
export function checkLimits(name: string, value: unknown): void {
  const { min, max } = rangeOf(name);
  if (typeof value === "number" && (value < min || value > max))
    throw new InputError(say("Input.outOfRange", { name, min, max }));
  if (typeof value === "string" && value.length > MAX_TEXT)
    throw new InputError(say("Input.tooLong", { field: name, most: MAX_TEXT }));
  const entries = typeof value === "object" && value ? Object.values(value) : [];
  if (entries.length > MAX_LISTED) throw new InputError(say("Input.tooMany", { name, most: MAX_LISTED }));
  for (const entry of entries) checkLimits(name, entry);
}

/** Reads the `dice` option: a script, or lists of faces by purpose. Dice that it doesn't give are rolled. */
export function readDice(value: unknown): DiceScript | undefined {
  if (value === undefined || typeof value === "function") return value as DiceScript | undefined;
  if (!isRecord(value)) throw badOption("dice");
  const faces = new Map(Object.entries(value).map(([purpose, list]) => [purpose, listOf(whole)(list)]));
  if ([...faces.values()].includes(undefined)) throw badOption("dice");
  return (purpose, count) => (faces.get(purpose)?.length ? faces.get(purpose)?.splice(0, count) : undefined);
}

/** Converts the arguments of `api.act`. Throws an InputError that names any option that is unknown or invalid. */
export function readIntent(actor: unknown, action: string, given: Given): Intent {
  const { dice, mode, ...rest } = given;
  if (isRecord(rest.condition)) {
    const { id, ...details } = rest.condition;
    Object.assign(rest, details, { condition: id });
  }
  const options: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(rest)) {
    const read = readerOf(name);
    if (!read) throw unknownOption(name);
    if (value === undefined || value === null) continue;
    options[name] = read(value);
    if (options[name] === undefined) throw badOption(name);
    checkLimits(name, options[name]);
  }
  const by = actor === null || actor === undefined ? "" : creature(actor);
  const rollMode = ROLL_MODES.find((each) => each === mode);
  if (by === undefined) throw badOption("actor");
  if (mode !== undefined && !rollMode) throw badOption("mode");
  return { by, action, options, mode: rollMode, dice: readDice(dice), token: tokenUsed(actor, by, rest.target) };
}
