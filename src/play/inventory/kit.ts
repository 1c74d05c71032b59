import { identifierFor, ownIdentity } from "../../data/shared/identifier";
import type { Stored } from "../../data/upgrade/migration";
import { iconPath } from "../../foundry/system";
import { MAX_NUMBER } from "../../rules/core/limits";
import { allDescriptors, descriptorOf } from "../../rulesets/registry";
import { sendRequest } from "../cards/relay";
import { inWriteQueue } from "../writes/queue";
import type { Write } from "../writes/writes";
import { differences, listing, updating } from "../writes/writing/common";
import { finishJobOf, makeWhole } from "./jobs";
import {
  hasSameName,
  hasSameRules,
  hasStock,
  isUnique,
  type ItemData,
  itemDataOf,
  storedQuantityOf,
  stacksWith,
} from "./likeness";
import { inventoryRulesFor } from "./rules";

type Holder = Actor.Implementation;

/** Sets the fields in the item's `system`, skipping any that its subtype doesn't have. */
export function setFields({ system }: ItemData, fields: object): void {
  Object.assign(system, Object.fromEntries(Object.entries(fields).filter(([field]) => field in system)));
}

/** The data of a new copy of the item, with an identifier and with `fields` set in its `system`. */
export function copyOf(item: Item.Implementation, fields: Stored = {}): ItemData {
  const { folder, ownership, ...copy } = itemDataOf(item);
  setFields(copy, {
    grantedBy: "",
    identifier: copy.system.identifier || identifierFor(copy.name, copy._id),
    ...(inventoryRulesFor(item.type)?.copyFields(item, fields) ?? fields),
  });
  return copy;
}

/** Whether it is Foundry's default portrait, or one that a new actor gets from us. */
const isStartingPortrait = (img: string | null): boolean =>
  img === "icons/svg/mystery-man.svg" ||
  allDescriptors().some(({ actorSubtypes }) => Object.values(actorSubtypes).some(({ icon }) => iconPath(icon) === img));

/** A working copy of an actor's items and `system` data. Change it freely, then write it as one job. */
export class Kit {
  items: ItemData[];
  readonly system: Record<string, unknown>;
  /** Changes to the name and the portrait, by their paths in the actor. */
  readonly looks: Record<string, unknown> = {};

  constructor(readonly actor: Holder) {
    this.items = actor.items.map(itemDataOf);
    this.system = actor.toObject().system as Record<string, unknown>;
  }

  /** Returns the items that were removed. */
  remove(isGone: (item: ItemData) => boolean): ItemData[] {
    const gone = this.items.filter(isGone);
    this.items = this.items.filter((item) => !gone.includes(item));
    return gone;
  }

  /** Adds the copy to a stack, or else as a new item. Returns that stack or item. */
  add(copy: ItemData): ItemData {
    const more = storedQuantityOf(copy);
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
      if (hasSameName(held, copy) || (!isUnique(copy) && hasSameRules(held, copy))) continue;
      const edited = hasStock(copy, "name") ? held : copy;
      setFields(edited, ownIdentity(edited.name, edited._id, edited.system));
      if (edited === copy) return;
    }
  }

  /** Puts in hand those of the items that the actor's ruleset has it take up, trying them in order. */
  takeInHand(offered: readonly ItemData[]): void {
    if (!offered.some(({ system }) => "carry" in system)) return;
    const data = foundry.utils.deepClone({ ...this.actor.toObject(), system: this.system, items: this.items });
    const entity = new Actor.implementation(data as never).toEntity();
    const { inventory } = descriptorOf(this.actor);
    for (const item of offered) if (entity && inventory.takeUp(entity, item)) setFields(item, { carry: "held" });
  }

  /** Sets the portrait, unless a user has chosen the present one. `stock` lists other portraits that may be replaced. */
  portray(img: string | null, stock: unknown[]): void {
    if (!isStartingPortrait(this.actor.img) && !stock.includes(this.actor.img)) return;
    this.looks.img = img;
    if (!this.actor.isToken) this.looks["prototypeToken.texture.src"] = img;
  }

  rename(name: string): void {
    const { actor } = this;
    if (!name || name === actor.name) return;
    this.looks.name = name;
    if (!actor.isToken && actor.prototypeToken.name === actor.name) this.looks["prototypeToken.name"] = name;
  }

  /** The writes that make the actor match this kit. New items are created before old ones are deleted. */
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

/** Runs `change` on the actor's kit and writes the result, either whole or not at all. */
export async function withKit<Result>(actor: Holder, change: (kit: Kit) => Result): Promise<Result> {
  const statuses = (): string => [...actor.statuses].sort().join();
  const { result, before } = await inWriteQueue(async () => {
    await finishJobOf(game.user);
    const kit = new Kit(actor);
    const outcome = { before: statuses(), result: change(kit) };
    await makeWhole(actor, kit.writes);
    return outcome;
  });
  // A lower maximum can kill a wounded actor, and that has an aftermath.
  if (statuses() !== before && !actor.pack) await sendRequest({ do: "by-hand", ref: actor.uuid, reversals: [] });
  return result;
}
