import type { Entity } from "./state";

/** A ruleset's initiative roll: one die plus a bonus. It loads at start-up, for Foundry's tracker. */
export interface Initiative<E extends Entity = Entity> {
  faces: number;
  /** The bonus's name in an actor's roll data. */
  stat: string;
  /** Null for an entity that makes no roll, and starts at 0. */
  bonusOf(entity: E): number | null;
}
