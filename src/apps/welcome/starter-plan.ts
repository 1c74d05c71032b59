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

const OBSERVER = 2;
const OWNER = 3;

const ready = (...classes: string[]): string[] => classes.map((id) => `ready-${id}`);

export const STARTER_PLANS: Record<string, StarterPlan> = {
  junk: {
    color: "#5b2333",
    shelves: [
      {
        key: "equestria",
        pack: "squads",
        access: OBSERVER,
        identifiers: ready("winx", "specialist", "witch", "earth-pony", "pegasus", "unicorn"),
      },
      {
        key: "imperium",
        pack: "squads",
        access: OBSERVER,
        identifiers: ready("inquisitor", "cleric", "battle-sister", "guardsman", "commissar", "pilot"),
      },
      { key: "cover", pack: "cover", identifiers: ["bushes", "tree", "house-wall", "window"] },
    ],
    scenes: [
      {
        key: "skirmish",
        width: 16,
        height: 12,
        places: {
          "ready-guardsman": [[3, 5]],
          "ready-commissar": [[2, 3]],
          "ready-inquisitor": [[3, 8]],
          "ready-winx": [[11, 5]],
          "ready-witch": [[13, 8]],
          "ready-earth-pony": [[12, 2]],
          "house-wall": [
            [3, 1],
            [3, 2],
          ],
          window: [[3, 3]],
          bushes: [
            [4, 8],
            [4, 9],
            [8, 10],
            [11, 2],
          ],
          tree: [
            [8, 1],
            [12, 8],
            [13, 10],
          ],
        },
      },
    ],
  },
  horizon: {
    color: "#0f3a4a",
    shelves: [
      {
        key: "crew",
        pack: "crews",
        access: OBSERVER,
        identifiers: ["crew-captain", "crew-engineer", "crew-pilot", "crew-sensors", "crew-gunner"],
      },
      // Whoever holds a post spends the ship's energy and money.
      { key: "crew", pack: "crews", access: OWNER, identifiers: ["crew-ship"] },
      {
        key: "opponents",
        pack: "crews",
        identifiers: ["raider-chief", "raider-gunman", "raider-cutter", "raider-watch", "raider-ship"],
      },
      { key: "fittings", pack: "horizon-cover", identifiers: ["table", "door", "inner-wall"] },
    ],
    scenes: [
      {
        key: "hold",
        width: 16,
        height: 10,
        places: {
          "crew-captain": [[2, 4]],
          "crew-engineer": [[4, 7]],
          "crew-pilot": [[3, 1]],
          "crew-sensors": [[1, 6]],
          "crew-gunner": [[4, 4]],
          "raider-chief": [[12, 5]],
          "raider-gunman": [
            [11, 2],
            [11, 7],
          ],
          "raider-cutter": [[13, 3]],
          table: [
            [5, 4],
            [10, 2],
            [10, 7],
          ],
          door: [[4, 1]],
          "inner-wall": [
            [4, 0],
            [7, 8],
            [7, 9],
          ],
        },
      },
      { key: "space", width: 12, height: 8, inSpace: true, places: { "crew-ship": [[4, 4]], "raider-ship": [[6, 3]] } },
    ],
  },
};
