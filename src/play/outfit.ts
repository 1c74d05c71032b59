import { canHold, comesInSeveral } from "../data/holdings";
import { ACTOR_MODELS, ITEM_MODELS } from "../data/models";
import { InputError, warn } from "../foundry/i18n";
import { iconPath } from "../foundry/system";
import { say } from "../rules/core/text";
import { hasTrait, whyCannotHold } from "../rules/junk/hands";
import { isBelonging, isWeapon } from "../rules/junk/state";
import { findItem } from "./catalogue";
import { inTurn } from "./queue";

type AnyItem = Item.Implementation;
type Holder = Actor.Implementation;

export async function resolveItem(item: AnyItem | string): Promise<AnyItem> {
  const found = typeof item === "string" ? await findItem(item) : item;
  if (!found) throw new InputError(say("Refusal.unknown", { id: typeof item === "string" ? item : "" }));
  return found;
}

export function copyOf(item: AnyItem, system: object): object {
  const { _id, folder, ownership, sort, ...data } = item.toObject() as { system: object } & Record<string, unknown>;
  return { ...data, system: { ...data.system, ...system } };
}

export async function createItems(actor: Holder, data: object[]): Promise<AnyItem[]> {
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
  const sorted = data.map((each, index) => ({ ...each, sort: last + index + 1 }));
  return await actor.createEmbeddedDocuments("Item", sorted as never);
}

const removeItems = async (actor: Holder, items: AnyItem[]): Promise<unknown> =>
  items.length &&
  actor.deleteEmbeddedDocuments(
    "Item",
    items.flatMap(({ id }) => id ?? []),
  );

/** A portrait that nobody chose follows the class or the archetype. `stock` lists more that nobody chose. */
export function portraitFor(actor: Holder, img: string | null, stock: unknown[]): object {
  const blank = [iconPath("action/character"), iconPath("action/explorer"), "icons/svg/mystery-man.svg"];
  if (![...blank, ...stock].includes(actor.img)) return {};
  return { img, ...(actor.isToken ? {} : { prototypeToken: { texture: { src: img } } }) };
}

export const placeOf = (held: boolean) => ({
  carry: held ? "held" : "stowed",
  groundAt: "",
  offeredTo: "",
  markedBy: "",
});

/** Sets his stats and swaps what the old class granted for what the new one does. All else that he has stays. */
export async function setClass(actor: Holder, source: AnyItem | string, choice = ""): Promise<void> {
  const role = await resolveItem(source);
  const { model } = role;
  if (!(model instanceof ITEM_MODELS.class)) throw new InputError(say("Input.notAClass", { name: role.name }));
  if (!canHold(actor.type, role.type))
    throw new InputError(say("Input.cannotHave", { name: actor.name, item: role.name }));
  if (choice && !model.choice.includes(choice)) throw new InputError(say("Refusal.unknown", { id: choice }));
  const grantedBy = model.identifier || role.name;
  const granted = await Promise.all([...model.grants, ...(choice ? [choice] : [])].map(resolveItem));

  await inTurn(async () => {
    const { stats, faction, side, hates, psy } = model.toObject();
    const portrait = portraitFor(actor, role.img, [actor.classItem?.img]);
    await removeItems(
      actor,
      actor.items.filter((item) => item.isClass || !!item.model?.grantedBy),
    );
    await createItems(actor, [
      copyOf(role, { grantedBy: "" }),
      ...granted.map((item) => copyOf(item, { grantedBy, carry: "held" })),
    ]);
    await actor.update({ ...portrait, system: { stats, faction, side, hates, psy } });
    await actor.syncMarkers();
  });
}

export interface Giving {
  /** In hand, whether or not he has a hand for it. Left out, a weapon is taken in hand if he has one. */
  ready?: boolean | undefined;
  loaded?: number | boolean | undefined;
}

function startsInHand(actor: Holder, item: AnyItem): boolean {
  const [piece, state] = [actor.toPiece(), item.toState({ ref: actor.uuid, side: "" })];
  // In Horizon he starts with his first weapon in hand and his first suit on.
  if (piece?.type === "person")
    return (
      item.type !== "equipment" &&
      !piece.items.some(({ type, state: held }) => type === item.type && held.carry === "held")
    );
  if (!piece || !state || !isWeapon(state)) return false;
  return piece.type !== "character" || (state.kind !== "grenade" && !whyCannotHold(piece, state));
}

/** Says what is amiss with his kit now. The rules advise, so he keeps it. */
function adviseOn(actor: Holder, item: AnyItem): void {
  const { model, name, classItem } = actor;
  const state = item.toState({ ref: actor.uuid, side: "" });
  if (!(model instanceof ACTOR_MODELS.character) || !state) return;
  if (isBelonging(state) && model.slots.used > model.slots.max)
    warn(say("Advice.overloaded", { name, ...model.slots }));
  if (isWeapon(state) && hasTrait(state, "imperial") && model.side === "equestria")
    warn(say("Advice.trophy", { weapon: state.label }));
  const known = actor.items.filter(({ type }) => type === "power").length;
  const most = classItem?.system.powers ?? known;
  if (state.type === "power" && known > most) warn(say("Advice.tooManyPowers", { name, n: most }));
}

async function addItem(
  actor: Holder,
  item: AnyItem,
  { ready, loaded }: Giving,
  reuse: boolean,
): Promise<AnyItem | undefined> {
  const identifier = item.model?.identifier ?? "";
  const twin = identifier
    ? actor.items.find(({ type, model }) => type === item.type && model?.identifier === identifier)
    : undefined;
  const held = ready ?? startsInHand(actor, item);
  const rounds = loaded === undefined ? {} : { loaded };
  if (twin?.model && "quantity" in twin.model && item.model && "quantity" in item.model) {
    await twin.update({ system: { quantity: twin.model.quantity + item.model.quantity } });
    return twin;
  }
  if (twin && (reuse || !comesInSeveral(item.type))) {
    if (loaded !== undefined) await twin.update({ system: rounds });
    return twin;
  }
  // Taking one of a class's alternatives gives up the other.
  const role = actor.classItem?.system;
  const chosen = role?.choice.includes(identifier) ? role : undefined;
  if (chosen)
    await removeItems(
      actor,
      actor.items.filter(({ model }) => !!model?.grantedBy && chosen.choice.includes(model.identifier)),
    );
  const [created] = await createItems(actor, [
    copyOf(item, { ...placeOf(held), ...rounds, grantedBy: chosen?.identifier ?? "" }),
  ]);
  return created;
}

/** A copy of the item becomes his. Supplies stack, and nobody knows an ability twice. */
export async function give(actor: Holder, source: AnyItem | string, how: Giving = {}): Promise<AnyItem | undefined> {
  const item = await resolveItem(source);
  if (item.isClass) {
    await setClass(actor, item);
    return actor.classItem;
  }
  if (!canHold(actor.type, item.type))
    throw new InputError(say("Input.cannotHave", { name: actor.name, item: item.name }));
  const added = await inTurn(() => addItem(actor, item, how, typeof source === "string"));
  if (how.ready === undefined) adviseOn(actor, item);
  return added;
}
