import { anchorsOf, isGrab, pointersOf } from "../../rules/core/references";
import type { Entity, Ref } from "../../rules/core/state";
import { actorAt } from "../snapshot/actors";

/** The world's actors, and those of unlinked tokens. */
export function everyActor(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
}

/** Those whose data points to someone who is gone, or who is held by someone who can't hold on. */
export function looseEnds(left = ""): Entity[] {
  // Only the ruleset can tell whether a holder has fallen, but one with no status has not.
  const mayHaveFallen = (ref: Ref): boolean => !!actorAt(ref)?.statuses.size;
  const entities = everyActor().flatMap((actor) => actor.toEntity() ?? []);
  return entities.filter(
    (entity) =>
      [...pointersOf(entity), ...entity.effects.flatMap(anchorsOf)].some((ref) => ref === left || !actorAt(ref)) ||
      entity.effects.some((effect) => isGrab(effect) && mayHaveFallen(effect.source)),
  );
}
