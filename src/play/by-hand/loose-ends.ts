import { requiredActorsOf } from "../../rules/conditions/required-actors";
import { isGrab } from "../../rules/conditions/grab";
import { pointersOf } from "../../rules/core/references";
import type { Entity, Ref } from "../../rules/core/state";
import { descriptorOf } from "../../rulesets/registry";
import { actorAt } from "../snapshot/actors";

/** The world's actors, and those of unlinked tokens. */
export function everyActor(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
}

/** The entities that refer to a deleted actor or to `left`, or whose holder may have fallen. */
export function looseEnds(left = ""): Entity[] {
  // Only the ruleset can tell whether a holder has fallen, but one with no status has not.
  const mayHaveFallen = (ref: Ref): boolean => !!actorAt(ref)?.statuses.size;
  const isGone = (ref: Ref): boolean => ref === left || !actorAt(ref);
  return everyActor().flatMap((actor) => {
    const entity = actor.toEntity();
    if (!entity) return [];
    const isLoose =
      [...pointersOf(descriptorOf(actor).pointers, entity), ...entity.effects.flatMap(requiredActorsOf)].some(isGone) ||
      entity.effects.some((effect) => isGrab(effect) && mayHaveFallen(effect.source));
    return isLoose ? entity : [];
  });
}
