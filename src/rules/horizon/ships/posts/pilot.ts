import { nameSquare, parseSquare } from "../../../core/geometry";
import { modifier } from "../../../core/modifiers";
import { measure } from "../../../core/state";
import { say } from "../../../core/text";
import { EVADING } from "../effects";
import { addShipEffect, defineShipRollEffect, thisRoundOnly } from "../roll-effects";
import type { PostAction, ShipPlan } from "../ship-plan";

const STEPS_SHOWN = 6;

const handling = (plan: ShipPlan) => [
  modifier("maneuverability", say("Ship.Stat.maneuverability"), plan.ship.base.maneuverability),
  ...plan.troubles("maneuverability"),
  plan.takePhase(),
];

/** Moves the ship straight towards the chosen square, a step for each six. */
const STEER = defineShipRollEffect("steer", {
  success(run, sixes, ship, { choice }) {
    const { world } = run;
    const [from, goal] = [ship.area, parseSquare(choice)];
    if (!from || !goal || !world.map) {
      run.note(say("Ship.Line.mayMove", { name: ship.name, n: sixes }), "good");
      return;
    }
    const length = Math.max(Math.abs(goal.x - from.x), Math.abs(goal.y - from.y));
    const way = Array.from({ length }, (_, index) => {
      const along = (start: number, end: number): number => Math.round(start + ((end - start) * (index + 1)) / length);
      const to = { x: along(from.x, goal.x), y: along(from.y, goal.y) };
      return { to, n: Math.ceil(measure(world, { ...from, w: 1, h: 1 }, { ...to, w: 1, h: 1 }) ?? 0) };
    });
    const { to, n } = way.findLast((stop) => stop.n <= sixes) ?? { to: from, n: 0 };
    run.change({ kind: "move", ref: ship.ref, scene: world.map.scene, to: { x: to.x, y: to.y } });
    run.note(say("Ship.Line.moves", { name: ship.name, n }), "good");
  },
});

export const steer: PostAction = (plan) => {
  const { area } = plan.ship;
  const to = area ? plan.square(say("Ship.Field.headFor"), area, STEPS_SHOWN) : undefined;
  return plan.roll(STEER, { skill: "pilot", modifiers: handling(plan) }, { choice: nameSquare(to) });
};

const EVADE = defineShipRollEffect("evade", {
  success(run, sixes, ship) {
    const note = say("Ship.Effect.evading", { n: sixes });
    addShipEffect(
      run,
      ship,
      EVADING.draft({
        label: say("Action.evade.name"),
        note,
        icon: "action/evade",
        data: { sixes, ...thisRoundOnly(run) },
      }),
    );
  },
});

export const evade: PostAction = (plan) => plan.roll(EVADE, { skill: "pilot", modifiers: handling(plan) });
