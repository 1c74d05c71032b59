import { CharacterData } from "../../data/junk/character";
import { ClassData } from "../../data/junk/class";
import { junkStateOf } from "../../data/junk/item-states";
import { inEveryLanguage } from "../../data/shared/entry";
import { canHold } from "../../data/shared/holdings";
import { InputError, warn } from "../../foundry/i18n";
import { say, type Text } from "../../rules/core/text";
import { hasTrait } from "../../rules/junk/hands";
import { isBelonging, isWeapon } from "../../rules/junk/state";
import { findItem } from "../snapshot/catalogue";
import { isOtherAlternative, loadRole, type Role, takeAlternative, takeClass } from "./classes";
import { copyOf, type Kit, setFields, withKit } from "./kit";
import { hasSameName, hasSameRules, isHadOnce, isTwin, type ItemData } from "./likeness";

type AnyItem = Item.Implementation;
type Holder = Actor.Implementation;

async function resolveItem(item: AnyItem | string): Promise<AnyItem> {
  const found = typeof item === "string" ? await findItem(item) : item;
  if (!found) throw new InputError(say("Refusal.unknown", { id: typeof item === "string" ? item : "" }));
  return found;
}

function requireRoomFor(actor: Holder, item: AnyItem): void {
  if (!canHold(actor.type, item.type))
    throw new InputError(say("Input.cannotHave", { name: actor.name, item: item.label }));
}

export const missingGifts = ({ item, missing }: Role): Text[] =>
  missing.map((id) => say("Outfit.missingGift", { role: item.label, id }));

/** What the class names but nothing has is left out, with a warning. */
export async function setClass(actor: Holder, source: AnyItem | string, choice = ""): Promise<void> {
  const item = await resolveItem(source);
  if (!(item.model instanceof ClassData)) throw new InputError(say("Input.notAClass", { name: item.label }));
  requireRoomFor(actor, item);
  const role = await loadRole(item);
  if (choice && !role.alternatives.has(choice)) throw new InputError(say("Refusal.unknown", { id: choice }));
  await withKit(actor, (kit) => takeClass(kit, role, choice));
  missingGifts(role).forEach(warn);
}

export interface Giving {
  /** In hand, whether or not there is a hand for it. Left out, a weapon is taken in hand if there is one. */
  ready?: boolean | undefined;
  loaded?: number | boolean | undefined;
}

/** The powers that count against the class's number. */
export const pickedPowers = ({ items }: Holder): number =>
  items.filter(({ type, model }) => type === "power" && !model?.grantedBy).length;

/** Says what is amiss with the kit now. The rules advise, so the item stays. */
function adviseOn(actor: Holder, item: AnyItem): void {
  const { model, name, classItem } = actor;
  const state = junkStateOf(item, { ref: actor.uuid, side: "" });
  if (!(model instanceof CharacterData) || !state) return;
  if (isBelonging(state) && model.slots.used > model.slots.max)
    warn(say("Advice.overloaded", { name, ...model.slots }));
  if (isWeapon(state) && hasTrait(state, "imperial") && model.side === "equestria")
    warn(say("Advice.trophy", { weapon: state.label }));
  const most = classItem?.system.powers ?? Infinity;
  if (state.type === "power" && pickedPowers(actor) > most) warn(say("Advice.tooManyPowers", { name, n: most }));
}

/** What came of giving an item, and the sentence that says so. */
export interface Receipt {
  item: AnyItem | undefined;
  changed: boolean;
  news: Text;
}

const labelOf = ({ name, system }: ItemData): Text => inEveryLanguage(name, system.translations, "name");

/** Named by its identifier, any item but a supply is had once. */
function addTo(kit: Kit, item: AnyItem, { ready, loaded }: Giving, byIdentifier: boolean) {
  const copy = copyOf(item, loaded === undefined ? {} : { loaded });
  const { identifier, quantity } = copy.system;
  const outcome = (held: ItemData, changed: boolean, key: string, args: object = {}) => ({
    id: held._id,
    changed,
    news: say(key, { name: kit.actor.name, item: item.label, ...args }),
  });
  const twin =
    (byIdentifier && quantity === undefined
      ? kit.items.find(({ type, system }) => type === copy.type && system.identifier === identifier)
      : undefined) ?? (isHadOnce(copy) ? kit.items.find((held) => isTwin(held, copy)) : undefined);
  const swap = isOtherAlternative(kit, identifier) && takeAlternative(kit, item);
  if (swap && swap.gone.length) return outcome(swap.taken, true, "Outfit.swapped", { others: swap.gone.map(labelOf) });
  if (swap && swap.taken !== twin) return outcome(swap.taken, true, "Browser.Added.give");
  if (twin) {
    if (loaded !== undefined) setFields(twin, { loaded: copy.system.loaded });
    if (!hasSameName(twin, copy)) return outcome(twin, false, "Outfit.hadAs", { other: labelOf(twin) });
    return outcome(twin, false, hasSameRules(twin, copy) ? "Outfit.had" : "Outfit.hadOther");
  }
  const added = kit.add(copy);
  if (kit.actor.items.has(added._id)) return outcome(added, true, "Outfit.stacked", { n: added.system.quantity });
  if (ready === undefined) kit.takeInHand([added]);
  else if (ready) setFields(added, { carry: "held" });
  return outcome(added, true, "Browser.Added.give");
}

/** A copy of the item goes to the actor. Supplies that are alike stack, and nobody knows an ability twice. */
export async function giveWithReceipt(actor: Holder, source: AnyItem | string, how: Giving = {}): Promise<Receipt> {
  const item = await resolveItem(source);
  if (item.isClass) {
    await setClass(actor, item);
    const news = say("Browser.Added.give", { name: actor.name, item: item.label });
    return { item: actor.classItem, changed: true, news };
  }
  requireRoomFor(actor, item);
  const { id, changed, news } = await withKit(actor, (kit) => addTo(kit, item, how, typeof source === "string"));
  if (changed && how.ready === undefined) adviseOn(actor, item);
  return { item: actor.items.get(id), changed, news };
}

export const give = async (...args: Parameters<typeof giveWithReceipt>): Promise<AnyItem | undefined> =>
  (await giveWithReceipt(...args)).item;
