import { isInCombat } from "../../../core/state";
import { setTally } from "../../../core/tallies";
import { say } from "../../../core/text";
import type { HorizonRun } from "../../state";
import { ORDER } from "../effects";
import { LEAD } from "../phases";
import { addShipEffect, defineShipRollEffect, thisRoundOnly } from "../roll-effects";
import type { Ship } from "../ship";
import { ORDERS, type PostAction } from "../ship-plan";

/** Records the captain's sixes, also as initiative, so that the tracker lists the ships in acting order. */
function takeLead(run: HorizonRun, sixes: number, ship: Ship): void {
  if (!isInCombat(run.world, ship.ref)) return;
  const by = sixes - (ship.initiative ?? sixes);
  run.change(
    setTally(ship, LEAD.key(run.world), sixes),
    ...(by ? [{ kind: "initiative" as const, ref: ship.ref, by }] : []),
  );
}

const GIVE_ORDERS = defineShipRollEffect("orders", {
  success(run, sixes, ship, pending) {
    const order = pending.choice;
    const label = say("Ship.Effect.order", { order: say(`Ship.Order.${order}.name`) });
    const note = say("Ship.Effect.orderNote", { n: sixes, who: say(`Ship.Order.${order}.hint`) });
    addShipEffect(
      run,
      ship,
      ORDER.draft({
        label,
        note,
        icon: "action/orders",
        data: { order, sixes, ...thisRoundOnly(run) },
      }),
    );
    takeLead(run, sixes, ship);
  },
});

export const orders: PostAction = (plan) => {
  const choices = Object.keys(ORDERS).map((value) => ({
    value,
    label: say(`Ship.Order.${value}.name`),
    hint: say(`Ship.Order.${value}.hint`),
  }));
  const choice = plan.choose("option", say("Ship.Field.order"), choices, "attack")?.value ?? "attack";
  plan.takePhase();
  return plan.roll(GIVE_ORDERS, { skill: "command" }, { choice });
};
