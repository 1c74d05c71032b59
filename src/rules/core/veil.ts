import type { Entity, Ref, World } from "./state";

// Hidden creatures and cover count for nothing in a player's plan. Every rule that looks around goes through
// `entities.values()`, so that is where they are left out. One that is named is still found by `get`.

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

/** For an area, which harms the hidden like anyone else. */
export function withHidden<T>({ entities }: World, look: () => T): T {
  if (!(entities instanceof Veiled)) return look();
  const { unseen } = entities;
  entities.unseen = new Set();
  const found = look();
  entities.unseen = unseen;
  return found;
}
