// What the GM does to a ship or a vehicle by fiat.
import { askAmount } from "../../conditions/rulings";
import { glyph } from "../../core/icons";
import { say } from "../../core/text";
import { harm, mend } from "../armor";
import { type HorizonRuling, type Ruling, rulingOn } from "../ruling-entry";
import type { Transport } from "../state";
import { CRITICALS, rollCritical, suffer } from "./criticals";
import type { Ship } from "./ship";
import { rowNamed } from "./troubles";
import { rollWear, wear, WEAR_TABLE } from "./wear";

export const damageHull: Ruling<Ship | Transport> = (plan, target) => {
  const amount = askAmount(plan);
  return amount === null ? null : (run) => harm(run, target, amount);
};

export const mendHull: Ruling<Ship | Transport> = (plan, target) => {
  const amount = askAmount(plan);
  return amount === null ? null : (run) => mend(run, target, amount);
};

/** `option` is a row's identifier or total. Without it, the row is rolled. */
const inflictCritical: Ruling<Ship> =
  ({ options: { option } }, ship) =>
  async (run) =>
    option ? suffer(run, ship, await rowNamed(run, CRITICALS, option)) : rollCritical(run, ship);

/** `option` is a row's identifier or total. Without it, the row is rolled. */
const inflictWear: Ruling<Ship> =
  ({ options: { option } }, ship) =>
  async (run) =>
    option ? wear(run, ship, await rowNamed(run, WEAR_TABLE, option)) : rollWear(run, ship);

const drawMishap: Ruling<Ship> = () => async (run) => {
  const drawn = await run.draw("jump-mishaps", true);
  run.note(say("Ship.Line.mishap"));
  if (!drawn) return;
  const { name, description } = drawn.row;
  const line = {
    text: say("Line.drawn"),
    terms: [{ label: "", dice: [drawn.die] }],
    verdict: name,
    details: [description],
  };
  run.outcome.whispers.push({ to: "gm", title: say("Action.mishap.name"), lines: [{ ...line, tone: "bad" }] });
};

export const SHIP_RULINGS: Record<string, HorizonRuling> = {
  "ship-critical": { ...rulingOn({ ship: inflictCritical }), icon: glyph("cracked-glass", "night") },
  "ship-wear": { ...rulingOn({ ship: inflictWear }), icon: glyph("cog", "night") },
  mishap: { ...rulingOn({ ship: drawMishap }), icon: glyph("vortex", "night"), forGM: true },
};
