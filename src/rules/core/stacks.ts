// Which items stack. The rules compare items' states by this, and the inventory their stored data.

/** The parts of an item's state in which two of one stack never differ. */
export const STACK_FIELDS = ["broken", "spent", "markedBy"] as const;

/** A stack can be joined in hand, in the pack or in a hold, but not on the ground or lost. */
export const isAtHand = (carry: unknown): boolean => carry !== "ground" && carry !== "lost";
