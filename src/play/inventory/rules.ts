import type { Stored } from "../../data/upgrade/migration";
import type { LootRules } from "../../rules/core/loot";
import type { Entity } from "../../rules/core/state";
import type { Text } from "../../rules/core/text";
import { ownerOfSubtype } from "../../rulesets/registry";
import type { ItemData } from "./likeness";
import type { Gift, Receipt } from "./outfit";

/** A ruleset's checks on an edit of one of its items. */
export interface EditRules {
  /** Why the edit is refused, or null. */
  whyRefused(before: ItemData, after: ItemData): Text | null;
  /** The fields of `system` that must change along with the edit. */
  followUp(before: ItemData, after: ItemData): Stored;
}

/** How a ruleset's items are compared, copied, given and edited. */
export interface InventoryRules<E extends Entity = Entity> {
  /** The fields of `system` that say where an item is and how worn. Items that differ only in these are alike. */
  stateFields: readonly string[];
  /** Those of `stateFields` that must be equal for alike items to stack, besides `STACK_FIELDS`. */
  stackFields?: readonly string[];
  /** Whether the item is one thing, although its subtype has a `quantity`. */
  isSingle?(item: ItemData): boolean;
  /** The subtypes whose edited copy in the world replaces the compendium's entry, and so keeps its identifier. */
  replacesStock?: readonly string[];
  /** The fields of `system` to set on a new copy of `source`. They include those that the caller has asked for. */
  copyFields(source: Item.Implementation, asked: Stored): Stored;
  /** Whether the entity takes that item of its own in hand. If so, this updates `entity` for the next call. */
  takeUp(entity: E, item: ItemData): boolean;
  /** Replaces `addItem` for this ruleset's actors. */
  give?(gift: Gift): Promise<Receipt>;
  loadLoot(): Promise<LootRules<E>>;
  loadEditRules?(): Promise<EditRules>;
}

// The descriptor's own file is in a lower layer than play/, and so can't name this type.
declare module "../../rulesets/descriptor" {
  interface RulesetDescriptor {
    inventory: InventoryRules;
  }
}

/** Undefined for an item subtype that a module has added. */
export const inventoryRulesFor = (itemType: string): InventoryRules | undefined =>
  ownerOfSubtype("Item", itemType)?.inventory;
