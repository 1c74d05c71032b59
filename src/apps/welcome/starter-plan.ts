export interface Shelf {
  /** Its name is `Starter.folder.<key>`. */
  key: string;
  pack: string;
  identifiers: string[];
  /** What every player is to these actors. Without it, nothing. */
  access?: number;
}

/** Sizes and places are in squares. */
export interface ScenePlan {
  /** Its name is `Starter.scene.<key>`. */
  key: string;
  width: number;
  height: number;
  /** A square is a ship's step, and not 2 m. */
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
