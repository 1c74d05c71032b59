// What can be taken without asking: whatever lies on the ground, and the things and money of the fallen.
import { quantityOf } from "./changes";
import { groundOf } from "./ground";
import type { Order } from "./orders";
import { areAllies, type Entity, type ItemState, type World } from "./state";
import { say, type Text } from "./text";

/** The action of the card that lists a battle's loot, and the two actions that its buttons take. */
export const LOOT = "loot";
export const TAKE_LOOT = "take-loot";
export const SPLIT_LOOT = "split-loot";

/** The actions that take things without their owner's say. */
export const LOOTING = [TAKE_LOOT, SPLIT_LOOT, "pick-up"];

/** An item that has been dragged from one actor to another. */
export interface ItemDrag<E extends Entity = Entity> {
  giver: E;
  receiver: E;
  item: ItemState;
  /** Either of them is in the running combat. */
  inFight: boolean;
}

/** How things change hands in a ruleset. A loot card needs it to be drawn, so it stands apart from the `Ruleset`. */
export interface LootRules<E extends Entity = Entity, I extends ItemState = ItemState> {
  /** Whether the entity is a creature that can't stop anyone from searching it. */
  isFallen(entity: E): boolean;
  /** What the entity has dropped, and if it has fallen, what it carries too. */
  lootOn(entity: E): I[];
  /** The money that can be taken from it. */
  purseOn(entity: E): number;
  canTake(entity: E): boolean;
  /** The action that the drag counts as. Null if the item is copied instead. */
  orderFor(drag: ItemDrag<E>): Order | null;
}

/** One item, one stack or one purse. */
export interface Lot<I extends ItemState = ItemState> {
  /** The item's UUID, since unlinked tokens of one actor share their items' ids. For a purse, its owner's. */
  id: string;
  owner: Entity;
  item?: I;
  n: number;
}

export const lotIdOf = ({ owner, id }: Pick<ItemState, "owner" | "id">): string => `${owner}.Item.${id}`;

export const isOnGround = ({ state }: ItemState): boolean => state.carry === "ground";

export const counted = (what: Text, n: number): Text => (n > 1 ? say("Trade.several", { what, n }) : what);

export const labelOfLot = ({ item, n }: Lot): Text => (item ? counted(item.label, n) : say("Loot.sum", { n }));

/** With `scene`, what was dropped on another scene is left out. */
export function lotsOn<E extends Entity, I extends ItemState>(
  rules: LootRules<E, I>,
  owner: E,
  scene?: string,
): Lot<I>[] {
  const isHere = (item: ItemState): boolean => {
    const { groundAt, groundOn } = item.state;
    const place = isOnGround(item) ? groundOf({ groundAt: String(groundAt), groundOn: String(groundOn) }) : null;
    return !scene || (place?.scene ?? scene) === scene;
  };
  const items = rules.lootOn(owner).filter(isHere);
  return [
    ...items.map((item) => ({ id: lotIdOf(item), owner, item, n: quantityOf(item) ?? 1 })),
    { id: owner.ref, owner, n: rules.purseOn(owner) },
  ].filter(({ n }) => n > 0);
}

export const lotsIn = <E extends Entity, I extends ItemState>(rules: LootRules<E, I>, world: World<E>): Lot<I>[] =>
  [...world.entities.values()].flatMap((owner) => lotsOn(rules, owner, world.map?.scene));

/** What a battle has left: the things of the party's fallen enemies, and whatever anyone has dropped. */
export function lootOfBattle(rules: LootRules, fighters: Entity[], party: Entity[], scene: string): Lot[] {
  const standing = party.filter((each) => !rules.isFallen(each));
  const isFriend = (entity: Entity): boolean =>
    party.includes(entity) || (standing.length > 0 && standing.every((each) => areAllies(each, entity)));
  return fighters.flatMap((owner) =>
    lotsOn(rules, owner, scene).filter(({ item }) => !isFriend(owner) || (item && isOnGround(item))),
  );
}

/** The order for a drag from the ground or from the fallen, in which it is the receiver who acts. */
export const takingOrder = ({ giver, receiver, item, inFight }: ItemDrag): Order => ({
  by: receiver.ref,
  action: inFight ? "pick-up" : TAKE_LOOT,
  options: { with: [lotIdOf({ owner: giver.ref, id: item.id })] },
});
