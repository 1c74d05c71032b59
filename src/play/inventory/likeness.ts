// Comparing items: whether two stack, whether an actor has one already, and whether a copy has been edited.
import { inEveryLanguage, type Translation } from "../../data/shared/entry";
import { comesInSeveral } from "../../data/shared/holdings";
import { type Identified, originOf } from "../../data/shared/identifier";
import { extrasOf } from "../../data/shared/item";
import { isSame } from "../../engine/canonical";
import { without } from "../../foundry/system";
import { isAtHand, STACK_FIELDS } from "../../rules/core/stacks";
import { inventoryRulesFor } from "./rules";

/** An item as it is stored. */
export interface ItemData extends Record<string, unknown> {
  _id: string;
  name: string;
  type: string;
  img: string | null;
  sort: number;
  flags: Record<string, unknown>;
  effects: Record<string, unknown>[];
  system: Identified &
    Record<string, unknown> & {
      description: string;
      translations: Translation[];
      grantedBy: string;
      quantity?: number;
    };
}

export const itemDataOf = (item: Item.Implementation): ItemData => item.toObject() as unknown as ItemData;

/** Undefined for an item that never stacks. */
export const storedQuantityOf = (item: ItemData): number | undefined =>
  inventoryRulesFor(item.type)?.isSingle?.(item) ? undefined : item.system.quantity;

/** Whether a second copy would be pointless, as with a talent. */
export const isUnique = ({ type, system }: ItemData): boolean => system.quantity === undefined && !comesInSeveral(type);

/** The fields that every ruleset's items may have, and that say nothing about what an item does. */
const NOT_RULES = ["identifier", "basedOn", "translations", "description", "grantedBy", "quantity", "price"];

const textOf = (item: ItemData, part: "name" | "description"): string =>
  part === "name" ? item.name : item.system.description;

/** Whether the name or description is still the compendium's, in any language. */
export const hasStock = (item: ItemData, part: "name" | "description"): boolean =>
  typeof inEveryLanguage(textOf(item, part), item.system.translations, part) !== "string";

const readsAlike = (a: ItemData, b: ItemData, part: "name" | "description"): boolean =>
  textOf(a, part) === textOf(b, part) ||
  (hasStock(a, part) && hasStock(b, part) && originOf(a.system) === originOf(b.system));

export const hasSameName = (a: ItemData, b: ItemData): boolean => readsAlike(a, b, "name");

/** Whether the two items do the same. The description counts, since it is all that some talents have. */
export function hasSameRules(a: ItemData, b: ItemData): boolean {
  const ignored = [...NOT_RULES, ...(inventoryRulesFor(a.type)?.stateFields ?? [])];
  const rulesOf = ({ system }: ItemData) => without(system, ignored);
  return a.type === b.type && readsAlike(a, b, "description") && isSame(rulesOf(a), rulesOf(b));
}

/** Whether both are copies of one entry. An old item with no identifier is matched by its name alone. */
function isSameEntry(a: ItemData, b: ItemData): boolean {
  const [first, second] = [originOf(a.system), originOf(b.system)];
  return a.type === b.type && hasSameName(a, b) && (!first || !second || first === second);
}

/** Whether `held` is a copy of `offered`, perhaps renamed. */
export const isTwin = (held: ItemData, offered: ItemData): boolean =>
  isSameEntry(held, offered) ||
  (hasStock(offered, "name") && held.system.identifier === offered.system.identifier && hasSameRules(held, offered));

export const isAlike = (a: ItemData, b: ItemData): boolean =>
  isSameEntry(a, b) && hasSameRules(a, b) && a.img === b.img && isSame(extrasOf(a), extrasOf(b));

/** Whether `offered` can join the stack `held`. */
export function stacksWith(held: ItemData, offered: ItemData): boolean {
  const fields = [...STACK_FIELDS, "grantedBy", ...(inventoryRulesFor(held.type)?.stackFields ?? [])];
  const valuesOf = ({ system }: ItemData) => fields.map((field) => system[field] ?? "");
  // A ware with no price goes at the compendium's.
  const [a, b] = [held.system.price, offered.system.price];
  return (
    isAtHand(held.system.carry) &&
    (a === b || !a || !b) &&
    isAlike(held, offered) &&
    isSame(valuesOf(held), valuesOf(offered))
  );
}

/** The first of the identifiers that one of the items has, or else the first that one of them is based on. */
export const firstHeld = (identifiers: readonly string[], items: readonly { system: object }[]): string | undefined =>
  (["identifier", "basedOn"] as const)
    .map((field) => identifiers.find((each) => items.some(({ system }) => Reflect.get(system, field) === each)))
    .find(Boolean);
