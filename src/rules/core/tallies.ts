import type { Change } from "./changes";
import { type Entity, roundStampOf, stampOf, type World } from "./state";

/** A count that the rules keep on a creature, at most until the battle ends: actions spent, uses, who was attacked. */
export interface Tally {
  name: string;
  about: string;
  /** The stamp of the turn or round that it belongs to, or empty for the whole battle. */
  when: string;
  count: number;
}

export type TallyKey = Omit<Tally, "count">;

/** `[]` for a tally that is about nothing, or else the one thing that it is about, like `[target: Ref]`. */
type About = [] | [string];

interface BattleTally<A extends About> {
  name: string;
  key(...about: A): TallyKey;
}

interface TimedTally<A extends About> {
  /** For the turn or round that is under way. */
  key(world: World, ...about: A): TallyKey;
  /** The entity's tallies of this kind from the turn or round with that stamp, whatever they are about. */
  allOn(entity: Entity, stamp: string): Tally[];
  isChangedBy(change: Change): boolean;
}

/** A kind of tally. `name` is stored with actors and cards, so it must never change. */
export function defineTally<A extends About = []>(name: string, span: "battle"): BattleTally<A>;
export function defineTally<A extends About = []>(name: string, span: "round" | "turn"): TimedTally<A>;
export function defineTally(name: string, span: "battle" | "round" | "turn"): BattleTally<About> | TimedTally<About> {
  if (span === "battle") return { name, key: (about?: string) => ({ name, about: about ?? "", when: "" }) };
  const stampNow = span === "turn" ? stampOf : roundStampOf;
  return {
    key: (world: World, about?: string) => ({ name, about: about ?? "", when: stampNow(world.turn) }),
    allOn: ({ marks }, stamp) => marks.filter((each) => each.name === name && each.when === stamp),
    isChangedBy: (change) => change.kind === "mark" && change.name === name,
  };
}

/** How often a limited item has been used. It is about the item's identifier. */
export const USES = defineTally<[item: string]>("uses", "battle");

export function findTally(entity: Entity, { name, about, when }: TallyKey): Tally | undefined {
  return entity.marks.find((each) => each.name === name && each.about === about && each.when === when);
}

export const tally = (entity: Entity, key: TallyKey): number => findTally(entity, key)?.count ?? 0;

/** The change that adds to a tally. `most` is the limit that the rules set on it, if any. */
export function addTally(entity: Entity, { name, about, when }: TallyKey, by = 1, most?: number): Change {
  return { kind: "mark", ref: entity.ref, name, about, when, by, ...(most === undefined ? {} : { most }) };
}

export const setTally = (entity: Entity, key: TallyKey, count: number): Change =>
  addTally(entity, key, count - tally(entity, key));

export const clearTallies = (entity: Entity, tallies: readonly Tally[]): Change[] =>
  tallies.map((each) => addTally(entity, each, -each.count));
