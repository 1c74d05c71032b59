import { identifierFor, ownIdentity } from "../../data/shared/identifier";
import { iconPath } from "../../foundry/system";
import { MAX_NUMBER } from "../../rules/core/limits";
import { carriedBy, isReady } from "../../rules/horizon/person";
import type { Person } from "../../rules/horizon/state";
import { isBuiltIn, whyCannotHold } from "../../rules/junk/hands";
import { type Character, isWeapon } from "../../rules/junk/state";
import { sendRequest } from "../cards/relay";
import type { Write } from "../writes/writes";
import { inTurn } from "../writes/queue";
import { differences, listing, updating } from "../writes/writing/common";
import { finishJobOf, makeWhole } from "./jobs";
import { hasSameName, hasSameRules, hasStock, isHadOnce, type ItemData, itemDataOf, stacksWith } from "./likeness";

type Holder = Actor.Implementation;

export const placeOf = (held: boolean) => ({
  carry: held ? "held" : "stowed",
  groundAt: "",
  offeredTo: "",
  markedBy: "",
});

/** Sets those of the fields that the item has. */
export function setFields({ system }: ItemData, fields: object): void {
  Object.assign(system, Object.fromEntries(Object.entries(fields).filter(([field]) => field in system)));
}

/** Stowed, and with an identifier. A gun that nobody has owned comes loaded. */
export function copyOf(item: Item.Implementation, fields: object = {}): ItemData {
  const { folder, ownership, ...copy } = itemDataOf(item);
  const { identifier, loaded, capacity } = copy.system;
  setFields(copy, {
    ...placeOf(false),
    grantedBy: "",
    identifier: identifier || identifierFor(copy.name, copy._id),
    ...(loaded === 0 && !item.parent && { loaded: capacity }),
    ...fields,
  });
  if (typeof capacity === "number") copy.system.loaded = Math.min(Number(copy.system.loaded), capacity);
  return copy;
}

/** In Horizon someone starts with one weapon in hand and one suit on. */
function takesUp(entity: Character | Person, id: string): boolean {
  if (entity.type === "character") {
    const weapon = entity.items.filter(isWeapon).find((each) => each.id === id);
    if (!weapon || weapon.kind === "grenade" || (!isBuiltIn(weapon) && whyCannotHold(entity, weapon))) return false;
    weapon.state.carry = "held";
    return true;
  }
  const carried = carriedBy(entity);
  const item = entity.items.find((each) => each.id === id && each.type !== "equipment");
  if (!item || carried.some((each) => each.type === item.type && isReady(each))) return false;
  item.state.carry = "held";
  return true;
}

/** An actor's items and numbers as plain data, to be changed freely and then written as one job. */
export class Kit {
  items: ItemData[];
  readonly system: Record<string, unknown>;
  /** The name and the portrait, by their paths. */
  readonly looks: Record<string, unknown> = {};

  constructor(readonly actor: Holder) {
    this.items = actor.items.map(itemDataOf);
    this.system = actor.toObject().system as Record<string, unknown>;
  }

  remove(isGone: (item: ItemData) => boolean): ItemData[] {
    const gone = this.items.filter(isGone);
    this.items = this.items.filter((item) => !gone.includes(item));
    return gone;
  }

  /** The stack that the copy has joined, or else the copy as a new item. */
  add(copy: ItemData): ItemData {
    const more = copy.system.quantity;
    const fits = ({ system }: ItemData): boolean => more !== undefined && (system.quantity ?? 0) + more <= MAX_NUMBER;
    const stack = this.items.find((item) => fits(item) && stacksWith(item, copy));
    if (stack) {
      stack.system.quantity = (stack.system.quantity ?? 0) + (more ?? 0);
      return stack;
    }
    this.#tellApart(copy);
    const added = {
      ...copy,
      _id: foundry.utils.randomID(),
      sort: Math.max(0, ...this.items.map(({ sort }) => sort)) + 1,
    };
    this.items.push(added);
    return added;
  }

  /** The rules would count two items with one identifier as one. Whichever is the edited copy gets its own. */
  #tellApart(copy: ItemData): void {
    for (const held of this.items.filter(({ system }) => system.identifier === copy.system.identifier)) {
      if (hasSameName(held, copy) || (!isHadOnce(copy) && hasSameRules(held, copy))) continue;
      const edited = hasStock(copy, "name") ? held : copy;
      setFields(edited, ownIdentity(edited.name, edited._id, edited.system));
      if (edited === copy) return;
    }
  }

  /** Of these, in order, as many as there are hands for. A vehicle or a ship has all its Junk weapons ready. */
  takeInHand(offered: readonly ItemData[]): void {
    if (!offered.some(({ system }) => "carry" in system)) return;
    const data = foundry.utils.deepClone({ ...this.actor.toObject(), system: this.system, items: this.items });
    const entity = new Actor.implementation(data as never).toEntity();
    const hasHands = entity?.type === "character" || entity?.type === "person";
    for (const item of offered)
      if (hasHands ? takesUp(entity, item._id) : item.type === "weapon") setFields(item, { carry: "held" });
  }

  /** A portrait that nobody chose follows the class or the archetype. `stock` lists more that nobody chose. */
  portray(img: string | null, stock: unknown[]): void {
    const blank = [iconPath("action/character"), iconPath("action/explorer"), "icons/svg/mystery-man.svg"];
    if (![...blank, ...stock].includes(this.actor.img)) return;
    this.looks.img = img;
    if (!this.actor.isToken) this.looks["prototypeToken.texture.src"] = img;
  }

  rename(name: string): void {
    const { actor } = this;
    if (!name || name === actor.name) return;
    this.looks.name = name;
    if (!actor.isToken && actor.prototypeToken.name === actor.name) this.looks["prototypeToken.name"] = name;
  }

  /** The new comes before the old goes. */
  get writes(): Write[] {
    const { actor, items } = this;
    const gone = actor.items.filter(({ id }) => !items.some(({ _id }) => _id === id));
    const edits = items.flatMap(({ _id, system }) => {
      const item = actor.items.get(_id);
      return updating(item, differences("system.", item ? itemDataOf(item).system : {}, system));
    });
    const own = updating(actor, {
      ...this.looks,
      ...differences("system.", actor._source.system as object, this.system),
    });
    return [
      ...listing(
        "create",
        "Item",
        actor.uuid,
        items.filter(({ _id }) => !actor.items.has(_id)),
      ),
      ...edits,
      ...own,
      ...listing("delete", "Item", actor.uuid, gone.map(itemDataOf)),
      { do: "markers", actor: actor.uuid },
    ];
  }
}

/** Changes the actor as `change` changes its kit: wholly, or not at all. */
export async function withKit<Result>(actor: Holder, change: (kit: Kit) => Result): Promise<Result> {
  const statuses = (): string => [...actor.statuses].sort().join();
  const { result, before } = await inTurn(async () => {
    await finishJobOf(game.user);
    const kit = new Kit(actor);
    const outcome = { before: statuses(), result: change(kit) };
    await makeWhole(actor, kit.writes);
    return outcome;
  });
  // Fewer hits may be the death of someone wounded, with all that follows from that.
  if (statuses() !== before && !actor.pack) await sendRequest({ do: "by-hand", ref: actor.uuid, reversals: [] });
  return result;
}
