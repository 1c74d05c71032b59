import { flagsOf, isRecord, SYSTEM_ID } from "../../foundry/system";
import { type BadField, badFieldsOf, type Field, mend, mendEffect } from "./mend";
import type { Stored } from "./migration";
import { MIGRATIONS } from "./migrations";

// The work of the documents' `migrateData`. Foundry calls those on whatever it reads or is given, before it drops the keys
// that the schema lacks. Nothing here is saved by itself; play/upgrade/ does that.

const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
const recordsIn = (list: unknown): Stored[] => (Array.isArray(list) ? list.filter(isRecord) : []);
const flagged = ({ flags }: Stored) => ({ flags: isRecord(flags) ? flags : {} });

function migrate(kind: "actor" | "item", source: Stored, type: string): void {
  for (const migration of MIGRATIONS) {
    if (isRecord(source.system)) migration[kind]?.(source.system, type);
    for (const effect of recordsIn(source.effects).map((each) => flagsOf(flagged(each))))
      if ("key" in effect) migration.effect?.(effect);
  }
}

function takeOutBadFields(source: Stored, schema: Field): void {
  const bad: BadField[] = [];
  source.system = mend(schema, source.system, "system", bad) ?? {};
  for (const effect of recordsIn(source.effects))
    mendEffect(flagsOf(flagged(effect)), `effects.${textOf(effect.name)}`, bad);
  if (!bad.length) return;
  const { flags } = flagged(source);
  const earlier = badFieldsOf({ flags }).filter(({ path }) => !bad.some((each) => each.path === path));
  source.flags = { ...flags, [SYSTEM_ID]: { ...flagsOf({ flags }), badFields: [...earlier, ...bad] } };
}

export function readEntry(documentName: "Actor" | "Item", source: Stored): void {
  const type = textOf(source.type);
  // A module's subtypes have its id and a dot in front.
  if (type.includes(".")) return;
  migrate(documentName === "Actor" ? "actor" : "item", source, type);
  const model = CONFIG[documentName].dataModels[type] as { schema: Field } | undefined;
  // Only a whole document has `effects`. In an update, a bad value is left for Foundry to refuse.
  if (model && Array.isArray(source.effects)) takeOutBadFields(source, model.schema);
}

/** Migrates an unlinked token's delta, which needs its new keys before Foundry merges it with the base actor. */
export function readToken({ delta, actorId }: Stored): void {
  if (!MIGRATIONS.length || !isRecord(delta)) return;
  const type = textOf(delta.type) || (game.actors.get(textOf(actorId))?.type ?? "");
  if (!type.includes(".")) migrate("actor", delta, type);
  for (const item of recordsIn(delta.items)) readEntry("Item", item);
}

const migrated = new Map<unknown, { from: Stored; to: Stored }>();

/** A card as it was stored and as it was read, if a migration changed it. Its checksum covers the stored form. */
export const beforeMigration = (message: string): { from: Stored; to: Stored } | undefined => migrated.get(message);

export function readMessage({ _id, type, system }: Stored): void {
  if (type !== "action" || !isRecord(system) || !MIGRATIONS.length) return;
  const stored = JSON.stringify(system);
  for (const migration of MIGRATIONS) migration.card?.(system);
  const read = JSON.stringify(system);
  if (read !== stored) migrated.set(_id, { from: JSON.parse(stored) as Stored, to: JSON.parse(read) as Stored });
}
