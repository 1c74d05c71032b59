import type { Tally } from "../../rules/core/tallies";
import type { Entity } from "../../rules/core/state";
import type { JunkItem } from "../../rules/junk/state";
import { readEffect } from "./effects";
import { entrySchema } from "./entry";
import { text, whole } from "./fields";
import type { Owner } from "./item";

const { fields } = foundry.data;

export const actorSchema = () => ({
  ...entrySchema(),
  marks: new fields.ArrayField(new fields.SchemaField({ name: text(), about: text(), when: text(), count: whole(0) })),
});

/** What the token's bar shows: hits not yet lost, so that it shrinks as wounds grow. */
export interface Health {
  value: number;
  max: number;
}

export const healthOf = (hits: number, wounds: number): Health => ({ value: Math.max(0, hits - wounds), max: hits });

export function itemStates(actor: Actor.Implementation, owner: Owner): JunkItem[] {
  return actor.items.contents
    .sort((a, b) => a.sort - b.sort)
    .map((item) => item.toState(owner))
    .filter((state) => !!state);
}

/** As if he were off the map; the snapshot puts him on it. */
export function entityState(
  actor: Actor.Implementation,
  marks: readonly Tally[],
): Omit<Entity, "state" | "items" | "side"> {
  return {
    ref: actor.uuid,
    name: actor.token?.name ?? actor.name,
    img: actor.img ?? "",
    area: null,
    size: 1,
    hidden: false,
    initiative: null,
    effects: [...actor.effects].flatMap((effect) => readEffect(effect)),
    marks: marks.map((mark) => ({ ...mark })),
  };
}
