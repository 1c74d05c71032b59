import type { Tray } from "../dice/tray";
import type { Chance } from "../rules/core/dice";
import { tableRows } from "./catalogue";

export const chanceOf = (tray: Tray): Chance => ({
  roll: (request) => tray.roll(request),
  table: tableRows,
  newId: () => foundry.utils.randomID(),
});
