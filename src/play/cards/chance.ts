import type { DiceRoller } from "../../dice/roller";
import type { Chance } from "../../rules/core/dice";
import { tableRows } from "../snapshot/catalogue";

export const chanceOf = (roller: DiceRoller): Chance => ({
  roll: (request) => roller.roll(request),
  table: tableRows,
  newId: () => foundry.utils.randomID(),
});
