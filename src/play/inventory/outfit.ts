import { inEveryLanguage } from "../../data/shared/entry";
import { canHold } from "../../data/shared/holdings";
import { InputError } from "../../foundry/i18n";
import { say, type Text, type TextArgs } from "../../rules/core/text";
import { descriptorOf } from "../../rulesets/registry";
import { findItem } from "../snapshot/catalogue";
import { copyOf, type Kit, setFields, withKit } from "./kit";
import { hasSameName, hasSameRules, isUnique, isTwin, type ItemData, storedQuantityOf } from "./likeness";

type AnyItem = Item.Implementation;
type Holder = Actor.Implementation;

export interface Giving {
  /** True puts it in hand even if no hand is free. If left out, a weapon goes in a free hand. */
  ready?: boolean | undefined;
  loaded?: number | boolean | undefined;
}

export interface Gift extends Giving {
  actor: Holder;
  item: AnyItem;
  /** The caller named it by its identifier. Then only an item with a quantity is given to an actor that has it. */
  byIdentifier: boolean;
}

/** The result of giving an item. */
export interface Receipt {
  /** The actor's copy. */
  item: AnyItem | undefined;
  changed: boolean;
  /** A sentence that tells the user what happened. */
  news: Text;
}

/** Where a gift ended up in a kit, with the phrase for the receipt. */
export interface Placement {
  held: ItemData;
  changed: boolean;
  key: string;
  args?: TextArgs;
}

/** Throws for an identifier that no item has. */
export async function resolveItem(item: AnyItem | string): Promise<AnyItem> {
  const found = typeof item === "string" ? await findItem(item) : item;
  if (!found) throw new InputError(say("Refusal.unknown", { id: typeof item === "string" ? item : "" }));
  return found;
}

/** Throws if the actor's subtype can't hold the item's. */
export function requireRoomFor(actor: Holder, item: AnyItem): void {
  if (!canHold(actor.type, item.type))
    throw new InputError(say("Input.cannotHave", { name: actor.name, item: item.label }));
}

export const labelOf = ({ name, system }: ItemData): Text => inEveryLanguage(name, system.translations, "name");

/** The item in the kit that makes `copy` needless, if there is one. */
export function findTwin({ items }: Kit, copy: ItemData, byIdentifier: boolean): ItemData | undefined {
  const { identifier } = copy.system;
  const namesake =
    byIdentifier && storedQuantityOf(copy) === undefined
      ? items.find(({ type, system }) => type === copy.type && system.identifier === identifier)
      : undefined;
  return namesake ?? (isUnique(copy) ? items.find((held) => isTwin(held, copy)) : undefined);
}

/** Adds a copy of the item, or stacks it, or finds that the kit has it already. */
export function addToKit(kit: Kit, { item, ready, loaded, byIdentifier }: Gift): Placement {
  const copy = copyOf(item, loaded === undefined ? {} : { loaded });
  const twin = findTwin(kit, copy, byIdentifier);
  if (twin) {
    if (loaded !== undefined) setFields(twin, { loaded: copy.system.loaded });
    if (!hasSameName(twin, copy))
      return { held: twin, changed: false, key: "Outfit.hadAs", args: { other: labelOf(twin) } };
    return { held: twin, changed: false, key: hasSameRules(twin, copy) ? "Outfit.had" : "Outfit.hadOther" };
  }
  const held = kit.add(copy);
  if (kit.actor.items.has(held._id))
    return { held, changed: true, key: "Outfit.stacked", args: { n: held.system.quantity ?? 0 } };
  if (ready === undefined) kit.takeInHand([held]);
  else if (ready) setFields(held, { carry: "held" });
  return { held, changed: true, key: "Browser.Added.give" };
}

/** Writes the gift to the actor, where `place` puts it. */
export async function addItem(gift: Gift, place = addToKit): Promise<Receipt> {
  const { actor, item } = gift;
  requireRoomFor(actor, item);
  const { held, changed, key, args } = await withKit(actor, (kit) => place(kit, gift));
  return { item: actor.items.get(held._id), changed, news: say(key, { name: actor.name, item: item.label, ...args }) };
}

/** Gives the actor a copy of an item, or of the item with that identifier. */
export async function giveWithReceipt(actor: Holder, source: AnyItem | string, how: Giving = {}): Promise<Receipt> {
  const { ready, loaded } = how;
  const gift = { actor, item: await resolveItem(source), ready, loaded, byIdentifier: typeof source === "string" };
  return descriptorOf(actor).inventory.give?.(gift) ?? addItem(gift);
}

export const give = async (...args: Parameters<typeof giveWithReceipt>): Promise<AnyItem | undefined> =>
  (await giveWithReceipt(...args)).item;
