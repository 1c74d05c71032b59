// The paths that mean the same in every ruleset.
import { flagsOf } from "../../../foundry/system";
import { at, call, docsAt } from "../loose";
import type { CardMessage } from "./host";
import {
  actorField,
  type CreatureSubject,
  hasAll,
  hasNone,
  itemField,
  type ItemSubject,
  listOf,
  type Paths,
  previewed,
  rollField,
  type StepSubject,
  type Subject,
} from "./paths";
import { findItem, GRID_SIZE } from "./scenario";

export const SHARED_PATHS: Paths = {
  step: {
    success: rollField("flag", "success"),
    modifier: rollField("integer", "modifier"),
    modifiers: { type: "integer-list", read: ({ message }) => message?.system.tests.map(({ modifier }) => modifier) },
    odds: previewed(({ tests }) => tests[0]?.odds),
    "mean-damage": previewed(({ expectedDamage }) => expectedDamage),
    says: { type: "text-or-list", read: (step) => phrasesIn([step.message], step), matches: hasAll },
    whispers: { type: "text-or-list", read: (step) => phrasesIn(newWhispers(step), step), matches: hasAll },
    "never-says": {
      type: "text-or-list",
      read: (step) => phrasesIn([step.message, ...newWhispers(step)], step),
      matches: hasNone,
    },
  },
  world: {
    placed: {
      type: "count-list",
      read: ({ scenario }) => scenario.placedTokens.map((token) => at(token, "actor.system.coverPoints")),
    },
  },
  creature: {
    at: { type: "square", read: tokenSquare },
    cover: actorField("integer", "coverPoints"),
    aboard: { type: "text", read: vehicleName },
    initiative: { type: "number", read: ({ scenario, name }) => at(scenario.combatant(name), "initiative") },
    has: { type: "text-list", read: statuses, matches: hasAll },
    lacks: { type: "text-list", read: statuses, matches: hasNone },
    effects: { type: "text-list", read: effectKeys, matches: hasAll },
    "no-effects": { type: "text-list", read: effectKeys, matches: hasNone },
    "effect-counts": { type: "count-map", read: effectCounts },
    "effect-names": {
      type: "text-list",
      read: ({ actor }) => docsAt(actor, "effects").map((effect) => at(effect, "name")),
      matches: hasAll,
    },
  },
  item: {
    at: { type: "square", read: groundSquare },
    carry: { type: "text", read: carry },
    quantity: itemField("integer", "quantity"),
    jammed: itemField("flag", "jammed"),
  },
};

/** The key of every phrase on these cards, nested ones included. Fails if an expected key doesn't exist. */
function phrasesIn(messages: (CardMessage | null)[], { scenario, expected }: Subject): string[] {
  for (const key of listOf(expected).map(String))
    if (!call(scenario.host.globals, "game.i18n.has", `JH.${key}`)) scenario.fail("unknownPhrase", { key });
  const shown = messages.map((message) => ["heading", "lines", "aftermath"].map((part) => at(message?.system, part)));
  return [...new Set(keysIn(shown))];
}

function keysIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  const own = "key" in value && typeof value.key === "string" ? [value.key] : [];
  return [...own, ...Object.values(value).flatMap(keysIn)];
}

function newWhispers({ scenario, earlier }: StepSubject): CardMessage[] {
  const messages = at(scenario.host.globals, "game.messages") as Iterable<CardMessage>;
  return [...messages].filter((message) => !earlier.has(message) && message.whisper.length > 0);
}

function tokenSquare({ scenario, name }: CreatureSubject): unknown {
  const token = scenario.token(name);
  // `x` and `y` themselves lag behind while a move is animated.
  return token && scenario.toCaseSquare(["x", "y"].map((axis) => Number(at(token, `_source.${axis}`)) / GRID_SIZE));
}

function vehicleName({ scenario, actor }: CreatureSubject): string | undefined {
  const vehicle = at(actor, "system.aboard");
  return vehicle === "" ? "none" : scenario.namesOf([vehicle])[0];
}

/** Fails if an expected condition doesn't exist, or `lacks` would pass with a misspelt one. */
function statuses({ scenario, actor, expected }: CreatureSubject): unknown[] {
  for (const id of listOf(expected).map(String)) {
    const isKnown = call(scenario.host.globals, "CONFIG.statusEffects.find", (each: { id: string }) => each.id === id);
    if (!isKnown) scenario.fail("unknownCondition", { id });
  }
  return docsAt(actor, "statuses");
}

function effectKeys({ actor }: CreatureSubject): unknown[] {
  return docsAt(actor, "effects")
    .map((effect) => flagsOf(effect).key)
    .filter(Boolean);
}

function effectCounts(subject: CreatureSubject): object {
  const keys = effectKeys(subject);
  const countOf = (wanted: string): number => keys.filter((key) => key === wanted).length;
  return Object.fromEntries(Object.keys(subject.expected ?? {}).map((key) => [key, countOf(key)]));
}

function groundSquare({ scenario, actor, identifier }: ItemSubject): unknown {
  const square = at(scenario.ownedItem(actor, identifier), "system.groundAt");
  return typeof square === "string" && square ? scenario.toCaseSquare(square.split(",").map(Number)) : undefined;
}

async function carry({ scenario, actor, identifier }: ItemSubject): Promise<unknown> {
  const item = findItem(actor, identifier);
  if (item) return at(item, "system.carry");
  // Otherwise a misspelt identifier would pass as "none".
  await scenario.findEntry(identifier, "Item");
  return "none";
}
