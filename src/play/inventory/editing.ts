// Every change to an item by hand passes through here, whether it comes from a sheet or a macro.
import { ownIdentity } from "../../data/shared/identifier";
import { textOf } from "../../data/shared/input";
import type { Stored } from "../../data/upgrade/migration";
import { warn } from "../../foundry/i18n";
import { isRecord } from "../../foundry/system";
import { say, type Text } from "../../rules/core/text";
import { findItem } from "../snapshot/catalogue";
import { hasSameName, hasSameRules, hasStock, type ItemData, itemDataOf } from "./likeness";
import { inventoryRulesFor } from "./rules";

const LONGEST_IDENTIFIER = 100;

function merged(before: Stored, changes: Stored): Stored {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    const old = before[key];
    return [key, isRecord(old) && isRecord(value) ? merged(old, value) : value];
  });
  return { ...before, ...Object.fromEntries(entries) };
}

function whyBadIdentifier(before: ItemData, after: ItemData): Text | null {
  const { identifier } = after.system;
  return identifier !== before.system.identifier && textOf(identifier).length > LONGEST_IDENTIFIER
    ? say("Input.tooLong", { field: say("Label.identifier"), most: LONGEST_IDENTIFIER })
    : null;
}

/**
 * The item that this one may be a copy of. Searching the packs can take many trips to the server, so that is skipped
 * for plain homebrew, and for a subtype whose copy is meant to replace the compendium's entry.
 */
async function originalOf(before: ItemData, { type, name, system }: ItemData): Promise<Item.Implementation | null> {
  const mayBeFromPack = name !== before.name || (system.translations.length > 0 && !system.basedOn);
  if (mayBeFromPack && !inventoryRulesFor(type)?.replacesStock?.includes(type)) return findItem(system.identifier);
  return game.items.find((each) => each.type === type && each.model?.identifier === system.identifier) ?? null;
}

/**
 * Whether the edit makes a copy into a new entry, which needs its own identifier. In the sidebar or a pack a new name is
 * enough. On an actor that may be a nickname, so the rules must differ too. An identifier that the user types in is
 * kept, even if it is the original's.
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

/** Adds to `changes` whatever must change with them. Returns false, and warns the user, if they are refused. */
export async function reviewEdit(item: Item.Implementation, changes: Stored): Promise<boolean> {
  if (!("name" in changes || "system" in changes) || (changes.type ?? item.type) !== item.type) return true;
  const rules = await inventoryRulesFor(item.type)?.loadEditRules?.();
  const before = itemDataOf(item);
  const after = merged(before, changes) as ItemData;
  const reason = rules?.whyRefused(before, after) ?? whyBadIdentifier(before, after);
  if (reason) {
    warn(reason);
    return false;
  }
  const identity = (await needsIdentity(item, before, after)) ? ownIdentity(after.name, before._id, before.system) : {};
  const added = { ...rules?.followUp(before, after), ...identity };
  if (Object.keys(added).length) changes.system = { ...(changes.system as object | undefined), ...added };
  return true;
}
