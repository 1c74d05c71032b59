import { type Change, quantityOf } from "./changes";
import type { Run } from "./run";
import { isAtHand, STACK_FIELDS } from "./stacks";
import type { Entity, ItemState } from "./state";

/** The same for items that differ in nothing but their quantity and where they are. */
export const kindOf = ({ id: _id, owner: _owner, state, ...kind }: ItemState): string =>
  JSON.stringify([kind, ...STACK_FIELDS.map((field) => state[field])]);

/** The receiver's stack that the item can join: it differs in nothing but quantity, and is at hand. */
export const stackFor = ({ items }: Entity, item: ItemState): ItemState | undefined =>
  items.find((each) => quantityOf(each) !== undefined && isAtHand(each.state.carry) && kindOf(each) === kindOf(item));

const setting = ({ owner, id }: ItemState, state: ItemState["state"]): Change[] =>
  Object.entries(state).map(([field, value]) => ({ kind: "set", ref: owner, item: id, field, value }));

/**
 * Moves an item, or `n` of a stack, to another owner. It joins a stack of its kind, or else is stowed. Returns the
 * receiver's item.
 */
export function moveItem<E extends Entity>(
  run: Run,
  item: ItemState,
  receiver: E,
  n = quantityOf(item),
): E["items"][number] | undefined {
  const stack = stackFor(receiver, item);
  const as = stack?.id ?? run.chance.newId();
  // A stack that joins another first takes on its state, so that Undo gives it back its own.
  if (stack && n === quantityOf(item)) run.change(...setting(item, { ...stack.state, quantity: n ?? 1 }));
  run.change({
    kind: "move-item",
    ref: item.owner,
    item: item.id,
    to: receiver.ref,
    as,
    ...(n !== undefined && { n }),
  });
  const received = receiver.items.find(({ id }) => id === as);
  if (received && !stack) run.change(...setting(received, { carry: "stowed", groundAt: "", groundOn: "" }));
  return received;
}
