// What the chronicle keeps of a battle. All of it is what every player may see.
import type { Area } from "../../rules/core/geometry";
import type { Battlemap } from "../../rules/core/map";
import type { Ref } from "../../rules/core/state";
import type { Text } from "../../rules/core/text";
import type { Wall } from "../../rules/core/walls";

/** One of a token's bars. Where numbers are kept from players, `max` is 0 and `lost` is only 0 or 1. */
export interface Gauge {
  lost: number;
  max: number;
}

export interface NamedEffect {
  id: string;
  label: Text;
}

/** A creature, a vehicle or a ship at one moment. */
export interface Figure {
  ref: Ref;
  name: string;
  /** Empty for a bystander, and for a vehicle. */
  side: string;
  /** It is a vehicle or a ship. */
  craft: boolean;
  /** By the bar's name. Every figure has `health`. */
  gauges: Record<string, Gauge>;
  statuses: string[];
  /** Missing from a record that was stored without them. */
  effects?: NamedEffect[];
  out: boolean;
  /** Null off the map. */
  area: Area | null;
  /** The vehicle that it is in, or empty. */
  aboard: Ref;
}

/** The ground around the fight. */
export interface Terrain {
  grid: Battlemap["grid"];
  /** The length of a cell, in the scene's `units`. */
  distance: number;
  units: string;
  cover: Area[];
  walls: Wall[];
}

/** Everyone at the end of a round. The first moment of a battle is its start, and has the round before its first. */
export interface Moment {
  round: number;
  figures: Figure[];
  /** Null with no map. */
  terrain: Terrain | null;
}

export interface Chronicle {
  /** As in the stamps of its cards: the combat's id, with a count of its restarts. */
  id: string;
  scene: string;
  /** Everyone who has been seen in it, in order of appearance, so that each keeps one letter on every map. */
  roster: Ref[];
  /** Oldest first. Rounds may be missing from a very long battle. */
  moments: Moment[];
  isOver: boolean;
}

export const healthOf = ({ gauges }: Figure): Gauge => gauges.health ?? { lost: 0, max: 0 };

export const leftOf = ({ lost, max }: Gauge): number => Math.max(0, max - lost);

export const withoutNumbers = (figure: Figure): Figure => ({
  ...figure,
  gauges: { health: { lost: Math.min(1, healthOf(figure).lost), max: 0 } },
});

/** The battle and the round in a card's stamp. The round is 0 outside a combat. */
export function whenOf({ turn }: { turn: string }): { battle: string; round: number } {
  const [battle = "", round] = turn.split("/");
  return { battle, round: Number(round) || 0 };
}

export const rosterWith = (roster: Ref[], { figures }: Moment): Ref[] => [
  ...new Set([...roster, ...figures.map(({ ref }) => ref)]),
];
