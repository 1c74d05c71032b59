import type { Entity, Ref, World } from "../core/state";
import { leaveOutHidden } from "../core/veil";
import { isHeldBy } from "./grab";

/** Leaves out the hidden, except the actor, whoever the actor holds, and those aboard something visible. */
export function veil(world: World, actor: Ref): void {
  const isAboardVisible = ({ state }: Entity): boolean => world.entities.get(String(state.aboard))?.hidden === false;
  leaveOutHidden(world, (entity) => entity.ref === actor || isHeldBy(entity, actor) || isAboardVisible(entity));
}
