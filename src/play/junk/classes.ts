import { say, type Text } from "../../rules/core/text";
import { copyOf, type Kit } from "../inventory/kit";
import { firstHeld, hasStock, isAlike, isUnique, isTwin, type ItemData, itemDataOf } from "../inventory/likeness";
import { findItem } from "../snapshot/catalogue";

/** The fields that a class copies to the character. */
const LINEAGE = ["stats", "faction", "side", "hates", "psy"];

/** A class item, with the items that it lists. */
export interface LoadedClass {
  item: Item.Implementation;
  grants: Item.Implementation[];
  /** The items of which a character gets one, by identifier. */
  alternatives: Map<string, Item.Implementation>;
  /** The listed identifiers that no item has. */
  missing: string[];
}

const listOf = ({ system }: { system: object }, list: "grants" | "choice"): string[] =>
  (Reflect.get(system, list) as string[] | undefined) ?? [];

export async function loadClass(item: Item.Implementation): Promise<LoadedClass> {
  const [grants, choice] = [listOf(item, "grants"), listOf(item, "choice")];
  const found = new Map<string, Item.Implementation>();
  for (const identifier of new Set([...grants, ...choice])) {
    const entry = await findItem(identifier);
    if (entry) found.set(identifier, entry);
  }
  return {
    item,
    grants: grants.flatMap((identifier) => found.get(identifier) ?? []),
    alternatives: new Map([...found].filter(([identifier]) => choice.includes(identifier))),
    missing: [...new Set([...grants, ...choice])].filter((identifier) => !found.has(identifier)),
  };
}

/** A warning for each item that the class lists but that can't be found. */
export const missingGifts = ({ item, missing }: LoadedClass): Text[] =>
  missing.map((id) => say("Outfit.missingGift", { role: item.label, id }));

/** The alternative that the class has given, or else one that the character has anyway. */
export function alternativeHeld(choice: readonly string[], items: readonly { system: object }[]): string | undefined {
  const granted = items.filter(({ system }) => Reflect.get(system, "grantedBy"));
  return firstHeld(choice, granted) ?? firstHeld(choice, items);
}

const classOf = ({ items }: Kit): ItemData | undefined => items.find(({ type }) => type === "class");

const grantorOf = ({ system, name }: ItemData): string => system.identifier || name;

/** Adds the item as the class's. A talent that the character has already is marked as granted, unless it was edited. */
function grant(kit: Kit, role: ItemData, item: Item.Implementation): ItemData {
  const copy = copyOf(item, { grantedBy: grantorOf(role) });
  const twin = isUnique(copy) ? kit.items.find((held) => isTwin(held, copy)) : undefined;
  if (twin && isAlike(twin, copy)) twin.system.grantedBy = copy.system.grantedBy;
  return twin ?? kit.add(copy);
}

/** Whether `held` is a copy of that class, however either has been edited since. */
export const isCopyOfClass = (held: ItemData, role: ItemData): boolean =>
  isTwin(held, role) ||
  (!!role.system.identifier && held.system.identifier === role.system.identifier && !hasStock(held, "name"));

/** Sets the stats, and swaps what the old class granted for what the new one does. All else stays. */
export function takeClass(kit: Kit, { item, grants, alternatives }: LoadedClass, choice: string): void {
  const [old, role] = [classOf(kit), copyOf(item)];
  const kept = old && isCopyOfClass(old, role) ? alternativeHeld([...alternatives.keys()], kit.items) : undefined;
  const chosen = alternatives.get(choice || (kept ?? ""));
  const isOwnCopy = item.parent === kit.actor;
  kit.remove(({ type, system }) => (type === "class" ? !isOwnCopy : !!system.grantedBy));
  if (!isOwnCopy) kit.add(role);
  for (const field of LINEAGE) kit.system[field] = itemDataOf(item).system[field];
  kit.portray(role.img, [old?.img]);
  kit.takeInHand([...grants, ...(chosen ? [chosen] : [])].map((each) => grant(kit, role, each)));
}

/** Whether the identifier is one of the class's alternatives, but not the one that the character has taken. */
export function isOtherAlternative(kit: Kit, identifier: string): boolean {
  const choice = listOf(classOf(kit) ?? { system: {} }, "choice");
  const granted = kit.items.filter(({ system }) => system.grantedBy);
  return choice.includes(identifier) && !firstHeld([identifier], granted);
}

/** Grants one of the class's alternatives and removes the others. Null if the character has no class. */
export function takeAlternative(kit: Kit, item: Item.Implementation): { taken: ItemData; gone: ItemData[] } | null {
  const role = classOf(kit);
  if (!role) return null;
  const others = listOf(role, "choice").filter(
    (each) => each !== item.model?.identifier && !listOf(role, "grants").includes(each),
  );
  // Under a class with no identifier, release 0.1.0 left the alternative unmarked.
  const isGift = (held: ItemData): boolean => !!held.system.grantedBy || (!role.system.identifier && isUnique(held));
  const gone = kit.remove((held) => isGift(held) && !!firstHeld(others, [held]));
  const taken = grant(kit, role, item);
  kit.takeInHand([taken]);
  return { taken, gone };
}
