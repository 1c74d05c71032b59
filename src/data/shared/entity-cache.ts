// Every snapshot needs an entity for every token, so an actor is read once and copied from then on. Foundry prepares an
// actor again after any change to it, its items, its effects or an unlinked token's base actor, and that drops its entry.
import { copyEntity } from "../../rules/core/copy";
import type { Ref } from "../../rules/core/state";
import { nameOf } from "./actor";
import { hideSecretNames } from "./effects";

type ActorEntity = NonNullable<ReturnType<Actor.Implementation["toEntity"]>>;

const entities = new WeakMap<object, ActorEntity>();

export const forgetEntity = (actor: object): void => void entities.delete(actor);

/** The same as `actor.toEntity()`, and as safe to apply changes to. Don't call it while the actor is being prepared. */
export function entityOf(actor: Actor.Implementation): ActorEntity | null {
  const kept = entities.get(actor) ?? actor.model?.toEntity();
  if (!kept) return null;
  entities.set(actor, kept);
  const entity = copyEntity(kept);
  // These can change while the actor does not: the token may be renamed, and an effect's source may be hidden.
  entity.name = nameOf(actor);
  return hideSecretNames(entity);
}

/** The same as `actor.uuid`, which Foundry puts together anew on every read. */
export const refOf = (actor: Actor.Implementation): Ref => entities.get(actor)?.ref ?? actor.uuid;
