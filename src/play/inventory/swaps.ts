import { copyOf, type Kit, setFields } from "./kit";
import type { ItemData } from "./likeness";

/** The items that a refit adds, removes and recounts. */
export interface Swaps {
  add: { item: Item.Implementation; quantity?: number }[];
  /** Ids of the actor's items, as are the keys of `quantities`. */
  remove: string[];
  quantities: Record<string, number>;
}

/** Removes and recounts the kit's items. */
export function giveUp(kit: Kit, { remove, quantities }: Swaps): void {
  kit.remove(({ _id }) => remove.includes(_id));
  for (const item of kit.items) if (item._id in quantities) setFields(item, { quantity: quantities[item._id] });
}

/** New copies of the items to add. */
export const copiesFor = ({ add }: Swaps): ItemData[] =>
  add.map(({ item, quantity }) => copyOf(item, quantity ? { quantity } : {}));
