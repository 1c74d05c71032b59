// Edits a class's `grants` and `choice` lists, and applies an edited class to the actors that have it.
import { classItemOf } from "../../../data/junk/class";
import { canHold } from "../../../data/shared/holdings";
import { ownIdentity } from "../../../data/shared/identifier";
import { InputError, language, t, translate, warn } from "../../../foundry/i18n";
import { hasSameName, isUnique, itemDataOf } from "../../../play/inventory/likeness";
import { isCopyOfClass } from "../../../play/junk/classes";
import { setClass } from "../../../play/junk/outfit";
import { entriesOf, findItem } from "../../../play/snapshot/catalogue";
import { say } from "../../../rules/core/text";
import type { Context } from "../../windows/base";
import { confirm } from "../../windows/confirm";

type AnyItem = Item.Implementation;

const LISTS = ["grants", "choice"];
const GIFT_PACKS = ["abilities", "powers", "weapons", "gear"];
const MOST_GIFTS = 50;

const listOf = ({ system }: AnyItem, list: string): string[] =>
  LISTS.includes(list) ? [...(Reflect.get(system, list) as string[])] : [];

const isGift = ({ type }: AnyItem): boolean => type !== "class" && canHold("character", type);

const typeName = (type: string): string => game.i18n.localize(`TYPES.Item.${type}`);

/** The item at that UUID, ready to be listed in a class. A world item is given its own identifier if it needs one. */
export async function nameGift(uuid: unknown): Promise<AnyItem> {
  const item: unknown = typeof uuid === "string" ? await foundry.utils.fromUuid(uuid as never) : null;
  if (!(item instanceof Item)) throw new InputError(say("Class.notAnItem"));
  const dropped = item as unknown as AnyItem;
  if (!isGift(dropped)) throw new InputError(say("Class.cannotGive", { item: dropped.label }));
  const data = itemDataOf(dropped);
  const found = data.system.identifier ? await findItem(data.system.identifier) : null;
  if (found && hasSameName(itemDataOf(found), data)) return found;
  const isLocked = !!dropped.pack && !!game.packs.get(dropped.pack)?.locked;
  const identity = ownIdentity(data.name, data._id, data.system);
  if (dropped.parent || isLocked || !dropped.isOwner || !(await dropped.update({ system: identity })))
    throw new InputError(say("Class.importFirst", { item: dropped.label }));
  return dropped;
}

export function withGift(role: AnyItem, list: string, gift: AnyItem): Context {
  const [named, data] = [listOf(role, list), itemDataOf(gift)];
  const { identifier } = data.system;
  // Two pistols may be granted, but nothing may be both granted and chosen.
  const mayRepeat = list === "grants" && !isUnique(data);
  if (LISTS.some((each) => listOf(role, each).includes(identifier) && !(mayRepeat && each === list)))
    warn(say("Class.listed", { item: gift.label }));
  else if (named.length >= MOST_GIFTS) warn(say("Class.full", { most: MOST_GIFTS }));
  else return { system: { [list]: [...named, identifier] } };
  return {};
}

export function withoutGift(role: AnyItem, { list = "", identifier = "" }: DOMStringMap): Context {
  const named = listOf(role, list);
  return { system: { [list]: named.filter((_, index) => index !== named.lastIndexOf(identifier)) } };
}

/** The actors to update with the class: its owner if it is embedded, or else this user's actors that have a copy. */
function holdersOf(role: AnyItem): Actor.Implementation[] {
  if (role.parent) return role.parent.isOwner && !role.pack ? [role.parent] : [];
  const data = itemDataOf(role);
  return game.actors.filter((actor) => {
    const held = classItemOf(actor);
    return actor.isOwner && !!held && isCopyOfClass(itemDataOf(held), data);
  });
}

export async function applyClass(role: AnyItem): Promise<void> {
  const holders = holdersOf(role);
  const question = t("Class.confirmApply", { role: role.label, names: holders.map(({ name }) => name) });
  if (holders.length && (await confirm(t("Class.update"), question)))
    for (const actor of holders) await setClass(actor, role);
}

async function pickerGroups() {
  const stock = (await Promise.all(GIFT_PACKS.map(entriesOf))).flat() as AnyItem[];
  const own = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  const gifts = [...stock, ...own].filter(isGift);
  return [...new Set(gifts.map(({ type }) => type))].map((type) => ({
    label: typeName(type),
    options: gifts
      .filter((each) => each.type === type)
      .map(({ uuid, label }) => ({ uuid, label: translate(label) }))
      .sort((a, b) => a.label.localeCompare(b.label, language())),
  }));
}

async function giftRow(list: string, identifier: string) {
  const item = await findItem(identifier);
  const name = item ? translate(item.label) : identifier;
  const found = item && { img: item.img, kind: typeName(item.type), uuid: item.visible && item.uuid };
  return { list, identifier, name, remove: t("Class.remove", { item: name }), ...found };
}

export async function classView(role: AnyItem, isEditable: boolean) {
  const holders = isEditable ? holdersOf(role).length : 0;
  const lists = LISTS.map(async (id) => ({
    id,
    label: t(`Class.${id}`),
    rows: await Promise.all(listOf(role, id).map((identifier) => giftRow(id, identifier))),
  }));
  return {
    lists: await Promise.all(lists),
    groups: isEditable ? await pickerGroups() : [],
    apply:
      holders && (role.parent ? t("Class.applyOwn", { name: role.parent.name }) : t("Class.applyAll", { n: holders })),
  };
}
