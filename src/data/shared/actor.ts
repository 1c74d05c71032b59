import type { Entity } from "../../rules/core/state";
import type { Tally } from "../../rules/core/tallies";
import { readEffect } from "./effects";
import { entrySchema } from "./entry";
import { text, whole } from "./fields";

const { fields } = foundry.data;

export const actorSchema = () => ({
  ...entrySchema(),
  /** The tallies, under their stored name. */
  marks: new fields.ArrayField(new fields.SchemaField({ name: text(), about: text(), when: text(), count: whole(0) })),
});

/** What a token's bar shows: the points not yet lost. */
export interface Health {
  value: number;
  max: number;
}

export const healthOf = (hits: number, wounds: number): Health => ({ value: Math.max(0, hits - wounds), max: hits });

export const nameOf = (actor: Actor.Implementation): string => actor.token?.name ?? actor.name;

/** The fields that every entity has, as for an actor that is off the map. The snapshot then places it. */
export function entityState(
  actor: Actor.Implementation,
  tallies: readonly Tally[],
): Omit<Entity, "state" | "items" | "side"> {
  return {
    ref: actor.uuid,
    name: nameOf(actor),
    img: actor.img ?? "",
    area: null,
    size: 1,
    hidden: false,
    initiative: null,
    effects: [...actor.effects].flatMap((effect) => readEffect(effect)),
    marks: tallies.map((tally) => ({ ...tally })),
  };
}
