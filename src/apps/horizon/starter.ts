import { OBSERVER, OWNER, type StarterPlan } from "../welcome/starter-plan";

export const HORIZON_STARTER: StarterPlan = {
  color: "#0f3a4a",
  shelves: [
    {
      key: "crew",
      pack: "crews",
      access: OBSERVER,
      identifiers: ["crew-captain", "crew-engineer", "crew-pilot", "crew-sensors", "crew-gunner"],
    },
    // Every player owns the ship, since any post spends its energy and money.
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
};
