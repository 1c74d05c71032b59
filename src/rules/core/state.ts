import type { Effect } from "./effects";
import type { Area } from "./geometry";
import type { Battlemap } from "./map";
import type { Rule } from "./rule";
import type { CoverKind } from "./scenery";
import type { Tactics } from "./tactics";
import type { Tally } from "./tallies";
import type { Text } from "./text";

/** An actor's UUID, so that two unlinked tokens of one actor stay two entities. */
export type Ref = string;

/** The fields of a document's `system` data that play changes, under their stored names. */
export type Mutable = Record<string, number | string | boolean | null>;

export interface ItemState {
  id: string;
  owner: Ref;
  identifier: string;
  /** For an edited copy, the identifier of its original. */
  basedOn?: string;
  label: Text;
  img: string;
  state: Mutable;
  /** The most that `state.loaded` can count. */
  capacity?: number;
  /** For a stack: whatever else tells it from another, like a description of its own. Absent if nothing does. */
  likeness?: string;
  /** What one of it costs. Absent for what can't be bought or sold. */
  price?: number;
  /** The rules that the item gives its owner without being used. */
  rules: Rule[];
}

export interface Entity {
  ref: Ref;
  /** Unique in a world: creatures that share a name are numbered. */
  name: string;
  img: string;
  /** Entities of one side are allies. Empty for scenery. */
  side: string;
  /** Null off the map. */
  area: Area | null;
  size: number;
  hidden: boolean;
  state: Mutable;
  items: ItemState[];
  effects: Effect[];
  /** Its tallies, under their stored name. */
  marks: Tally[];
  /** Null outside a combat, or until it is rolled. */
  initiative: number | null;
  /** How the autopilot plays it. Absent for what takes no turns. */
  tactics?: Tactics;
}

export interface Turn {
  /** The combat's id, with a count of its restarts. */
  combat: string;
  round: number;
  current: Ref;
  /** An actor with several combatants has several places. */
  order: Ref[];
  /** The current place in `order`. By default, the current actor's first place. */
  index?: number;
  /** The stretches of `order` that take one turn together. Absent if there are none. */
  groups?: SharedTurn[];
  /** In a side's turn, those who have said that they are done. Absent in any other turn. */
  done?: Ref[];
}

export interface SharedTurn {
  first: number;
  last: number;
  /** Whose name the turn's stamp bears, so that it stays the same as members come and go. */
  ref: Ref;
}

export interface Settings {
  /** What one edge or bane is worth. */
  edgeStep: number;
}

interface CoreWorld<E extends Entity> {
  entities: Map<Ref, E>;
  map: Battlemap | null;
  turn: Turn | null;
  settings: Settings;
  coverKinds: CoverKind[];
  /** The world clock, in seconds. */
  now: number;
}

/**
 * A fresh copy of all that an action may read. Resolving an action changes it in place.
 * `Extras` are the plain JSON fields that one ruleset adds, both at the top and under `settings`.
 */
export type World<E extends Entity = Entity, Extras = unknown> = CoreWorld<E> & Extras;

/** For the extras of a ruleset that uses the one world-level counter, which a `darkness` change alters. */
export interface Darkness {
  /** The GM's Darkness Points. */
  darkness: number;
}

export const hasDarkness = (world: World): world is World<Entity, Darkness> => "darkness" in world;

/** 0 in a world that has no such counter. */
export const darknessOf = (world: World): number => (hasDarkness(world) ? world.darkness : 0);

export const areAllies = (a: Entity, b: Entity): boolean => a.ref === b.ref || (a.side !== "" && a.side === b.side);
export const areEnemies = (a: Entity, b: Entity): boolean => a.side !== "" && b.side !== "" && a.side !== b.side;

export const placeOf = ({ order, current, index }: Turn): number => index ?? order.indexOf(current);

const groupAt = ({ groups }: Turn, place: number): SharedTurn | undefined =>
  groups?.find(({ first, last }) => first <= place && place <= last);

/** The first of the places that share a turn with that one, by default the current one. */
export const startOf = (turn: Turn, place = placeOf(turn)): number => groupAt(turn, place)?.first ?? place;

/** Everyone whose turn it is. */
export function actingIn(turn: Turn | null): Ref[] {
  if (!turn?.current) return [];
  const group = turn.groups && groupAt(turn, placeOf(turn));
  return group ? turn.order.slice(group.first, group.last + 1) : [turn.current];
}

export const isSidesTurn = (turn: Turn | null): boolean => !!turn?.done;

/** Whether the creature has finished its part in its side's turn. */
export const hasSaidDone = (turn: Turn | null, ref: Ref): boolean => !!turn?.done?.includes(ref);

/** How many turns the current actor has had in this round before this one. */
export const earlierTurnsOf = (turn: Turn): number =>
  turn.order.filter((ref, index) => ref === turn.current && index < placeOf(turn)).length;

/** Whose name the stamp of the turn that starts at that place bears. Undefined inside a group. */
function nameAt(turn: Turn, place: number): Ref | undefined {
  const group = groupAt(turn, place);
  return group ? (group.first === place ? group.ref : undefined) : turn.order[place];
}

/** Names one creature's, group's or side's turn in one round of one combat. Empty outside a combat. */
export function stampOf(turn: Turn | null): string {
  if (!turn) return "";
  const start = startOf(turn);
  const name = groupAt(turn, start)?.ref ?? turn.current;
  let earlier = 0;
  for (let place = 0; place < start; place++) if (nameAt(turn, place) === name) earlier++;
  return `${turn.combat}/${turn.round}/${name}${earlier ? `/${earlier}` : ""}`;
}

/** The turn with that stamp. Null if it is not of the combat that is under way. */
export function turnStamped({ turn }: World, stamp: string): Turn | null {
  const [combat, round, current = "", earlier = 0] = stamp.split("/");
  if (!turn || combat !== turn.combat) return null;
  const places = turn.order.flatMap((_, place) => (nameAt(turn, place) === current ? place : []));
  const index = places[Number(earlier)] ?? turn.order.lastIndexOf(current);
  // A creature that has since left the combat has no place, so only whole rounds count as having passed.
  return { ...turn, round: Number(round), current, index: index < 0 ? placeOf(turn) : index };
}

/** Names one round. Empty outside a combat. */
export const roundStampOf = (turn: Turn | null): string => (turn ? `${turn.combat}/${turn.round}` : "");

export const isInCombat = (world: World, ref: Ref): boolean => world.turn?.order.includes(ref) ?? false;

/** The stamp of the last turn that `ref` finished. */
export function lastTurnOf({ turn }: World, ref: Ref): string {
  if (!turn) return "";
  const thisRound = turn.order.slice(0, Math.max(0, startOf(turn))).lastIndexOf(ref);
  const index = thisRound < 0 ? turn.order.lastIndexOf(ref) : thisRound;
  return stampOf({ ...turn, current: ref, index, round: turn.round - Number(thisRound < 0) });
}
