// What the critical and wear tables have in common: a 2d6 draw, and a row that becomes an effect on the ship.
import type { TableRow } from "../../core/dice";
import { Refused } from "../../core/ruleset";
import { totalOfDice } from "../../core/run";
import type { ItemState } from "../../core/state";
import { say, type Text } from "../../core/text";
import { D6 } from "../odds";
import type { HorizonRun } from "../state";
import { CRITICAL, type Ship, type Trouble } from "./ship";

export async function drawOn2d6(run: HorizonRun, table: string, text: Text): Promise<TableRow | undefined> {
  const rows = await run.chance.table(table);
  const dice = await run.roll("table", 2, D6);
  const total = totalOfDice(dice);
  const row = rows.find(({ low, high }) => low <= total && total <= high);
  run.show({ text, terms: [{ label: "", dice }], verdict: row?.name ?? say("Ship.Line.noRow"), tone: "harm" });
  return row;
}

/** A row named by its identifier or by a total. */
export async function rowNamed(run: HorizonRun, table: string, name: string): Promise<TableRow> {
  const row = (await run.chance.table(table)).find(
    ({ low, high, mechanics }) => mechanics.identifier === name || (low <= Number(name) && Number(name) <= high),
  );
  if (!row) throw new Refused(say("Refusal.unknown", { id: name }));
  return row;
}

/** Adds a row as an effect, and returns its id. All the row's numbers are copied, so a GM's own rows can use any. */
export function addTrouble(
  run: HorizonRun,
  ship: Ship,
  group: string,
  { name, description, mechanics }: TableRow,
  data: Trouble = {},
  where?: Pick<ItemState, "label">,
): string {
  const numbers = Object.entries(mechanics).filter((entry): entry is [string, number] => typeof entry[1] === "number");
  const effect = run.addEffect(ship, {
    group,
    key: String(mechanics.identifier ?? group),
    note: description,
    stacks: true,
    until: "repaired",
    label: where ? say("Ship.troubleAt", { what: name, where: where.label }) : name,
    icon: group === CRITICAL ? "action/ship-critical" : "action/ship-wear",
    data: { ...Object.fromEntries(numbers), ...data },
  });
  run.showEffect(ship, effect);
  return effect.id;
}
