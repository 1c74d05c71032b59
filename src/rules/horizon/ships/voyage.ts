// Between fights: maintenance, portals and long journeys.
import { effectsKeyed } from "../../core/effects";
import { modifier } from "../../core/modifiers";
import { say } from "../../core/text";
import { spendDarkness } from "../budget";
import { askPoints, GAINS } from "../darkness";
import { pay, requireMoney } from "../money";
import { TIERS } from "../state";
import type { OwnerAction, PostAction } from "./ship-plan";
import { passPortal, planToll } from "./toll";

/** The price is this part of the ship's own. */
export const DOCKS = {
  primitive: { bonus: -3, part: 500 },
  ordinary: { bonus: 0, part: 1000 },
  advanced: { bonus: 1, part: 2000 },
};

export const maintain: PostAction = (plan) => {
  const { ship } = plan;
  const docks = TIERS.map((value) => {
    const { bonus, part } = DOCKS[value];
    const price = Math.ceil(ship.base.price / part);
    return { value, bonus, price, label: say(`Ship.Dock.${value}`), hint: say("Money.price", { n: price }) };
  });
  const dock = plan.choose("option", say("Ship.Field.dock"), docks, "ordinary");
  if (!dock) return null;
  if (plan.inCombat) plan.refuse("Ship.Refusal.inCombat");
  requireMoney(plan, ship, dock.price);
  plan.notes.push(say("Ship.Note.maintenance", { n: dock.price }));
  const half = Math.ceil(dock.price / 2);
  const resolve = plan.roll(
    { skill: "technology", modifiers: [modifier("dock", dock.label, dock.bonus)] },
    { amount: dock.price - half },
  );
  return (run) => {
    run.asCost(() => pay(run, ship, half));
    return resolve(run);
  };
};

export const plotJump: PostAction = (plan) => {
  plan.subtitle = plan.actor.name;
  return plan.roll({ skill: "science" });
};

export const JUMPS = { paid: 0, own: -1, blind: -3 };

export const jump: PostAction = (plan) => {
  const { ship } = plan;
  const ways = Object.entries(JUMPS).map(([value, bonus]) => ({
    value,
    bonus,
    label: say(`Ship.Jump.${value}.name`),
    hint: say(`Ship.Jump.${value}.hint`),
  }));
  const plotted = effectsKeyed(ship, "plotted").length > 0;
  const way = plan.choose("option", say("Field.way"), ways, plotted ? "own" : "paid");
  if (!way) return null;
  plan.requireWorkingPost();
  if (ship.state.reactorOff) plan.refuse("Ship.Refusal.reactorOff");
  if (way.value === "own" && !plotted) plan.refuse("Ship.Refusal.notPlotted");
  const shares = way.value === "paid" ? planToll(plan) : [];
  const awake = plan.toggle("full", say("Ship.Field.awake"));
  const course = plan.course({
    skill: "pilot",
    modifiers: [modifier("jump", way.label, way.bonus)],
    unaided: way.value === "blind",
  });
  return (run) => {
    // The ship's own purse is the pilot's to spend.
    const unasked = shares.filter(({ payer, price }) => price && payer !== ship.ref && !plan.userOwns(payer));
    return passPortal(run, { shares, unasked, awake, course });
  };
};

export const journey: OwnerAction = (plan, ship) => {
  const routes = Object.entries(GAINS)
    .filter(([, { weekly }]) => weekly)
    .map(([value, entry]) => ({
      value,
      entry,
      label: say(`Horizon.Darkness.${value}`),
      hint: say("Horizon.Panel.weekly", { n: entry.points }),
    }));
  const route = plan.choose("option", say("Ship.Field.route"), routes);
  if (!route) return null;
  const points = askPoints(plan, route.entry);
  return (run) => {
    run.note([route.label, say("Money.Span.week", { n: points / route.entry.points })]);
    spendDarkness(run, ship.ref, -points, [ship.name, route.label]);
  };
};
