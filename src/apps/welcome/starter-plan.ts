export interface Shelf {
  /** Its name is `Starter.folder.<key>`. */
  key: string;
  pack: string;
  identifiers: string[];
  /** The default ownership level of these actors. Without it, players have none. */
  access?: number;
}

/** Sizes and places are in squares. */
export interface ScenePlan {
  /** Its name is `Starter.scene.<key>`. */
  key: string;
  width: number;
  height: number;
  /** Whether a square is one step of a ship, instead of 2 m. */
  inSpace?: boolean;
  places: Record<string, [x: number, y: number][]>;
}

export interface StarterPlan {
  color: string;
  shelves: Shelf[];
  scenes: ScenePlan[];
}

/** Foundry's ownership levels, for `access`. */
export const OBSERVER = 2;
export const OWNER = 3;
