import type { Entity } from "./state";
import type { Text } from "./text";

/** Cover on the map, which both rulesets hide behind. */
export interface CoverProp extends Entity {
  type: "cover";
  /** The percentage of hits that strike it. Null means that the stance of whoever is behind it decides. */
  share: number | null;
  plant: boolean;
  rampart: boolean;
  state: { rating: number; wear: number };
}

export const isCoverProp = (entity: Entity): entity is CoverProp => "type" in entity && entity.type === "cover";

export interface CoverKind {
  identifier: string;
  label: Text;
  rating: number;
  share: number | null;
  plant: boolean;
  rampart: boolean;
}

/** Cover is destroyed once it has absorbed its rating this many times. */
const COVER_LIVES = 5;

export const fullCoverPoints = (rating: number): number => rating * COVER_LIVES;
