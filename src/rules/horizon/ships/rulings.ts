// What the GM does to a ship or a vehicle by fiat.
import { askAmount, planCure } from "../../conditions/rulings";
import { say } from "../../core/text";
import { harm, mend } from "../armor";
import type { Resolver } from "../person-plan";
import type { HorizonPlan, Transport } from "../state";
import { CRITICALS, rollCritical, suffer } from "./criticals";
import type { Ship } from "./ship";
import { rowNamed } from "./troubles";
import { rollWear, wear, WEAR_TABLE } from "./wear";

type Ruling<T> = (plan: HorizonPlan, target: T) => Resolver | null;

export const HULL_RULINGS: Record<string, Ruling<Ship | Transport>> = {
  cure: planCure,
  damage(plan, target) {
    const amount = askAmount(plan);
    return amount === null ? null : (run) => harm(run, target, amount);
  },
  heal(plan, target) {
    const amount = askAmount(plan);
    return amount === null ? null : (run) => mend(run, target, amount);
  },
};

/** `option` is a row's identifier or total; with none it is rolled. */
export const SHIP_RULINGS: Record<string, Ruling<Ship>> = {
  "ship-critical":
    ({ options: { option } }, ship) =>
    async (run) =>
      option ? suffer(run, ship, await rowNamed(run, CRITICALS, option)) : rollCritical(run, ship),
  "ship-wear":
    ({ options: { option } }, ship) =>
    async (run) =>
      option ? wear(run, ship, await rowNamed(run, WEAR_TABLE, option)) : rollWear(run, ship),
  mishap: () => async (run) => {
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
  },
};
