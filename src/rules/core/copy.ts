import type { Entity } from "./state";

/** A copy that changes can be applied to. It shares the parts that no change alters in place, like labels and rules. */
export const copyEntity = <E extends Entity>(entity: E): E => ({
  ...entity,
  state: { ...entity.state },
  items: entity.items.map((item) => ({ ...item, state: { ...item.state } })),
  effects: entity.effects.map((effect) => ({ ...effect })),
  marks: [...entity.marks],
});

/** The value as it would come back from the database. */
export const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;
