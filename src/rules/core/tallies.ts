import type { Change } from "./changes";
import type { Entity } from "./state";

/** A tally that the rules keep on a creature until the battle ends: actions spent, uses, who was attacked. */
export interface Tally {
  name: string;
  about: string;
  /** The stamp of the turn that it belongs to, or empty for the whole battle. */
  when: string;
  count: number;
}

export type TallyKey = Pick<Tally, "name"> & Partial<Pick<Tally, "about" | "when">>;

export function findTally(entity: Entity, { name, about = "", when = "" }: TallyKey): Tally | undefined {
  return entity.marks.find((mark) => mark.name === name && mark.about === about && mark.when === when);
}

export const tally = (entity: Entity, key: TallyKey): number => findTally(entity, key)?.count ?? 0;

/** `most` is the limit that the rules set on it, if any. */
export function addTally(entity: Entity, { name, about = "", when = "" }: TallyKey, by = 1, most?: number): Change {
  return { kind: "mark", ref: entity.ref, name, about, when, by, ...(most === undefined ? {} : { most }) };
}

export const setTally = (entity: Entity, key: TallyKey, count: number): Change =>
  addTally(entity, key, count - tally(entity, key));
