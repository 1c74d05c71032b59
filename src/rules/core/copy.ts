import type { Entity, Ref, World } from "./state";

/** A copy that changes can be applied to. It shares the parts that no change alters in place, like labels and rules. */
export const copyEntity = <E extends Entity>(entity: E): E => ({
  ...entity,
  state: { ...entity.state },
  items: entity.items.map((item) => ({ ...item, state: { ...item.state } })),
  effects: entity.effects.map((effect) => ({ ...effect })),
  marks: [...entity.marks],
});

/** The world's entities, each as `copy` gives it. */
export function copyEntities({ entities }: World, copy: (entity: Entity) => Entity = copyEntity): Map<Ref, Entity> {
  const copies = new Map<Ref, Entity>();
  for (const [ref, entity] of entities) copies.set(ref, copy(entity));
  return copies;
}

/** The value as it would come back from the database. */
export const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;
