// Giving an item to a Junk actor: a class, one of a class's alternatives, or anything else, with advice on the result.
import { CharacterData } from "../../data/junk/character";
import { classItemOf, isClass } from "../../data/junk/class";
import { junkStateOf } from "../../data/junk/item-states";
import { InputError, warn } from "../../foundry/i18n";
import { say } from "../../rules/core/text";
import { hasTrait } from "../../rules/junk/hands";
import { isBelonging, isWeapon } from "../../rules/junk/state";
import { copyOf, type Kit, withKit } from "../inventory/kit";
import {
  addItem,
  addToKit,
  findTwin,
  type Gift,
  labelOf,
  type Placement,
  type Receipt,
  requireRoomFor,
  resolveItem,
} from "../inventory/outfit";
import { isOtherAlternative, loadClass, missingGifts, takeAlternative, takeClass } from "./classes";

type AnyItem = Item.Implementation;
type Holder = Actor.Implementation;

/** `choice` is the identifier of one of the class's alternatives. Items that can't be found are left out, with a warning. */
export async function setClass(actor: Holder, source: AnyItem | string, choice = ""): Promise<void> {
  const item = await resolveItem(source);
  if (!isClass(item)) throw new InputError(say("Input.notAClass", { name: item.label }));
  requireRoomFor(actor, item);
  const role = await loadClass(item);
  if (choice && !role.alternatives.has(choice)) throw new InputError(say("Refusal.unknown", { id: choice }));
  await withKit(actor, (kit) => takeClass(kit, role, choice));
  missingGifts(role).forEach(warn);
}

/** How many of the actor's powers count against the class's limit: those that the class didn't grant. */
export const pickedPowers = ({ items }: Holder): number =>
  items.filter(({ type, model }) => type === "power" && !model?.grantedBy).length;

/** Warns if the character can't carry or shouldn't have the new item. The rules only advise, so the item stays. */
function adviseOn(actor: Holder, item: AnyItem): void {
  const { model, name } = actor;
  const state = junkStateOf(item, { ref: actor.uuid, side: "" });
  if (!(model instanceof CharacterData) || !state) return;
  if (isBelonging(state) && model.slots.used > model.slots.max)
    warn(say("Advice.overloaded", { name, ...model.slots }));
  if (isWeapon(state) && hasTrait(state, "imperial") && model.side === "equestria")
    warn(say("Advice.trophy", { weapon: state.label }));
  const most = classItemOf(actor)?.system.powers ?? Infinity;
  if (state.type === "power" && pickedPowers(actor) > most) warn(say("Advice.tooManyPowers", { name, n: most }));
}

/** One of the class's alternatives replaces the one that the character has. Any other item is added as usual. */
function addOrSwap(kit: Kit, gift: Gift): Placement {
  const copy = copyOf(gift.item);
  const twin = findTwin(kit, copy, gift.byIdentifier);
  const swap = isOtherAlternative(kit, copy.system.identifier) ? takeAlternative(kit, gift.item) : null;
  if (swap?.gone.length)
    return { held: swap.taken, changed: true, key: "Outfit.swapped", args: { others: swap.gone.map(labelOf) } };
  if (swap && swap.taken !== twin) return { held: swap.taken, changed: true, key: "Browser.Added.give" };
  return addToKit(kit, gift);
}

export async function giveJunkItem(gift: Gift): Promise<Receipt> {
  const { actor, item, ready } = gift;
  if (isClass(item)) {
    await setClass(actor, item);
    const news = say("Browser.Added.give", { name: actor.name, item: item.label });
    return { item: classItemOf(actor), changed: true, news };
  }
  const receipt = await addItem(gift, addOrSwap);
  if (receipt.changed && ready === undefined) adviseOn(actor, item);
  return receipt;
}
