// Who must be in a snapshot because someone else is, wherever their tokens are.
import { ShipData } from "../../data/horizon/ship";
import { PersonData } from "../../data/horizon/person";
import { addTo } from "../../rules/core/lists";
import type { Entity, Ref } from "../../rules/core/state";
import { companyOf, type Ship } from "../../rules/horizon/ships/ship";

/** Everyone that a piece's own data points to. */
export function relatedActors(entity: Entity): Ref[] {
  const own = [entity.state.aboard, entity.state.tokenHolder].filter((ref) => typeof ref === "string");
  const company = "crew" in entity ? companyOf(entity as Ship).map(({ ref }) => ref) : [];
  return [...own, ...company, ...entity.effects.flatMap(({ source, subject }) => [source, subject])];
}

/** The other way round: for a person his ships, and for a vehicle those inside. */
export function relatedTo(actors: Iterable<Actor.Implementation>): Map<Ref, Ref[]> {
  const ties = new Map<Ref, Ref[]>();
  for (const actor of actors) {
    const { model } = actor;
    const company =
      model instanceof ShipData ? [...Object.values<Ref>(model.crew), ...model.berths.map(({ ref }) => ref)] : [];
    for (const ref of model instanceof PersonData ? [model.aboard] : company) if (ref) addTo(ties, ref, actor.uuid);
  }
  return ties;
}
