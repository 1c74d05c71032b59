import type { TableRow } from "../../core/dice";
import { say } from "../../core/text";
import type { HorizonRun } from "../state";
import { modulesOf, type Ship, type ShipItem, weaponsOf, WEAR } from "./ship";
import { addTrouble, drawOn2d6 } from "./troubles";

export const WEAR_TABLE = "ship-wear";

const PICKED: Record<string, (ship: Ship) => ShipItem[]> = { weapon: weaponsOf, module: modulesOf };

/** Inflicts a wear result on the row's `system`. For `weapon` and `module`, one of those is picked at random. */
export async function wear(run: HorizonRun, ship: Ship, row: TableRow): Promise<void> {
  const system = String(row.mechanics.system ?? "");
  if (!Object.hasOwn(PICKED, system)) return void addTrouble(run, ship, WEAR, row, { worn: system });
  const { picked } = await run.pick(PICKED[system]?.(ship) ?? []);
  if (picked) addTrouble(run, ship, WEAR, row, { worn: picked.id }, picked);
  else run.note(say("Ship.Line.nothingToWear"));
}

export async function rollWear(run: HorizonRun, ship: Ship): Promise<void> {
  const row = await drawOn2d6(run, WEAR_TABLE, say("Ship.Line.wear"));
  if (row) await wear(run, ship, row);
}
