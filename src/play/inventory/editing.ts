// Every change to an item by hand passes through here, whether it comes from a sheet or a macro.
import { isRolled } from "../../data/junk/talent";
import { GRENADES_IN_A_SLOT } from "../../data/junk/weapon";
import { ownIdentity } from "../../data/shared/identifier";
import { quoted, whyNotFormula } from "../../data/shared/input";
import type { Stored } from "../../data/upgrade/migration";
import { warn } from "../../foundry/i18n";
import { isRecord } from "../../foundry/system";
import { say, type Text } from "../../rules/core/text";
import { findItem } from "../snapshot/catalogue";
import { hasSameName, hasSameRules, hasStock, type ItemData, itemDataOf } from "./likeness";

const LONGEST_IDENTIFIER = 100;
const MEASURES = ["range", "radius", "rounds", "uses"];

const textOf = (value: unknown): string => (typeof value === "string" || typeof value === "number" ? `${value}` : "");
const recordsIn = (list: unknown): Stored[] =>
  typeof list === "object" ? Object.values(list ?? []).filter(isRecord) : [];

function merged(before: Stored, changes: Stored): Stored {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    const old = before[key];
    return [key, isRecord(old) && isRecord(value) ? merged(old, value) : value];
  });
  return { ...before, ...Object.fromEntries(entries) };
}

/** Each formula of the item, with the key of its label. Two that read alike are equally sound. */
function formulasOf({ type, system: { damage, use, steps } }: ItemData) {
  return [
    ...(type === "weapon" ? [{ label: "damage", text: textOf(damage), rolled: true }] : []),
    ...(isRecord(use) ? MEASURES.map((label) => ({ label, text: textOf(use[label]), rolled: false })) : []),
    ...recordsIn(steps).map(({ kind, amount }) => ({
      label: "amount",
      text: textOf(amount),
      rolled: isRolled(textOf(kind)),
    })),
  ];
}

/** What was stored before is not held against an edit of something else. */
function whyRefused(before: ItemData, after: ItemData): Text | null {
  const [stored, wanted] = [formulasOf(before), formulasOf(after)];
  for (const [index, { label, text, rolled }] of wanted.entries()) {
    if (stored.some((each) => each.label === label && each.text === text && each.rolled === rolled)) continue;
    const [reason, old] = [whyNotFormula(say(`Label.${label}`), text, rolled), stored[index]?.text];
    if (reason) return old ? say("Input.kept", { reason, old: quoted(old) }) : reason;
  }
  const { identifier } = after.system;
  return identifier !== before.system.identifier && textOf(identifier).length > LONGEST_IDENTIFIER
    ? say("Input.tooLong", { field: say("Label.identifier"), most: LONGEST_IDENTIFIER })
    : null;
}

/** A full gun stays full when its size changes, and none holds more than its size. */
function roundsFor(before: ItemData, after: ItemData): Stored {
  if (after.type !== "weapon") return {};
  const [had, held] = [Number(before.system.loaded), Number(before.system.capacity)];
  const becomesGrenade = after.system.kind === "grenade" && before.system.kind !== "grenade";
  const capacity = Number(after.system.capacity) || (becomesGrenade ? GRENADES_IN_A_SLOT : 0);
  const wanted = Number(after.system.loaded);
  if (wanted === had)
    return capacity === held ? {} : { capacity, loaded: had >= held ? capacity : Math.min(had, capacity) };
  if (wanted <= capacity) return {};
  warn(say("Input.overloaded", { item: after.name, n: capacity }));
  return { capacity, loaded: capacity };
}

/**
 * A search of the packs may take many trips to the server, so an edit of plain homebrew goes without. So does an injury,
 * which is meant to stand in for the compendium's.
 */
async function originalOf(before: ItemData, { type, name, system }: ItemData): Promise<Item.Implementation | null> {
  const mayBeFromPack = name !== before.name || (system.translations.length > 0 && !system.basedOn);
  if (mayBeFromPack && type !== "injury") return findItem(system.identifier);
  return game.items.find((each) => each.type === type && each.model?.identifier === system.identifier) ?? null;
}

/**
 * In the sidebar or a pack, another name makes another entry. On a sheet it may be a nickname, so the rules must differ
 * too. An identifier that is being typed in is left alone, as is the original's once it has been typed back.
 */
async function needsIdentity(item: Item.Implementation, before: ItemData, after: ItemData): Promise<boolean> {
  const { identifier, basedOn } = after.system;
  if (identifier !== before.system.identifier) return !textOf(identifier).trim();
  if (hasSameName(before, after) && hasSameRules(before, after)) return false;
  if (!identifier) return !item.parent;
  if (identifier === basedOn || hasStock(after, "name")) return false;
  const found = await originalOf(before, after);
  if (!found || found.uuid === item.uuid) return false;
  const original = itemDataOf(found);
  return !hasSameName(original, after) && !(item.parent && hasSameRules(original, after));
}

/** Adds to the changes what follows from them. False, with a warning, if they make no sense. */
export async function reviewEdit(item: Item.Implementation, changes: Stored): Promise<boolean> {
  if (!("name" in changes || "system" in changes) || (changes.type ?? item.type) !== item.type) return true;
  const before = itemDataOf(item);
  const after = merged(before, changes) as ItemData;
  const reason = whyRefused(before, after);
  if (reason) {
    warn(reason);
    return false;
  }
  const identity = (await needsIdentity(item, before, after)) ? ownIdentity(after.name, before._id, before.system) : {};
  const added = { ...roundsFor(before, after), ...identity };
  if (Object.keys(added).length) changes.system = { ...(changes.system as object | undefined), ...added };
  return true;
}
