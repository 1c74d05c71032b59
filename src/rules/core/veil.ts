import type { Entity, Ref, World } from "./state";

// A player's plan must ignore hidden creatures and cover. Every rule that looks around uses `entities.values()`, so
// they are left out there. `get` still finds a hidden entity by its ref.

class Veiled<E extends Entity> extends Map<Ref, E> {
  unseen = new Set<E>();

  override values(): MapIterator<E> {
    return [...super.values()].filter((entity) => !this.unseen.has(entity)).values();
  }
}

/** Leaves the hidden out of `world.entities.values()`, except those for which `isKnown` is true. */
export function leaveOutHidden(world: World, isKnown: (entity: Entity) => boolean): void {
  const unseen = new Set([...world.entities.values()].filter((entity) => entity.hidden && !isKnown(entity)));
  if (!unseen.size) return;
  const entities = new Veiled(world.entities);
  entities.unseen = unseen;
  world.entities = entities;
}

/** Calls `look` with the hidden entities visible, as for a blast, which harms them like anyone else. */
export function withHidden<T>({ entities }: World, look: () => T): T {
  if (!(entities instanceof Veiled)) return look();
  const { unseen } = entities;
  entities.unseen = new Set();
  const found = look();
  entities.unseen = unseen;
  return found;
}
