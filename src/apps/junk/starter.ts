import { OBSERVER, type StarterPlan } from "../welcome/starter-plan";

const ready = (...classes: string[]): string[] => classes.map((id) => `ready-${id}`);

export const JUNK_STARTER: StarterPlan = {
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
};
