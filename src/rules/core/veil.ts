import type { Entity, Ref, World } from "./state";

// Hidden creatures and cover count for nothing in a player's plan. Every rule that looks around goes through
// `entities.values()`, so that is where they are left out. One that is named is still found by `get`.

class Veiled<E extends Entity> extends Map<Ref, E> {
  unseen = new Set<E>();

  override values(): MapIterator<E> {
    return [...super.values()].filter((entity) => !this.unseen.has(entity)).values();
  }
}

/** Leaves out the hidden, but for the actor, whoever the actor holds, and whoever rides in something visible. */
export function veil(world: World, actor: Ref): void {
  const entities = new Veiled(world.entities);
  const isKnown = ({ ref, effects, state }: Entity): boolean =>
    ref === actor ||
    effects.some(({ status, source }) => status === "grabbed" && source === actor) ||
    entities.get(String(state.aboard))?.hidden === false;
  entities.unseen = new Set([...entities.values()].filter((entity) => entity.hidden && !isKnown(entity)));
  if (entities.unseen.size) world.entities = entities;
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
