import { about } from "../../../core/effects";
import { modifier } from "../../../core/modifiers";
import { say } from "../../../core/text";
import { shipAt } from "../../state";
import { LOCK, lockOf } from "../effects";
import { addShipEffect, defineShipRollEffect } from "../roll-effects";
import { statOf } from "../ship";
import type { PostAction } from "../ship-plan";

/** A new lock takes the place of the old, since both have the same key and no source. */
const LOCK_ON = defineShipRollEffect("lock", {
  success(run, sixes, ship, pending) {
    const target = shipAt(run.world, pending.target);
    if (!target) {
      run.note(say("Refusal.gone"));
      return;
    }
    const [label, note] = [say("Ship.Effect.lock", { name: target.name }), say("Ship.Effect.lockNote", { n: sixes })];
    addShipEffect(run, ship, LOCK.draft({ label, note, icon: "action/lock", data: { sixes }, ...about(target) }));
  },
});

export const lock: PostAction = (plan) => {
  const target = plan.chooseShip();
  const extra = plan.takePhase();
  if (!target) return null;
  const signature = modifier("signature", say("Ship.Modifier.signature"), statOf(target, "signature"));
  return plan.roll(LOCK_ON, { skill: "data-djinn", modifiers: [signature, extra] });
};

const BREAK_LOCK = defineShipRollEffect("break-lock", {
  success(run, _sixes, ship, pending) {
    const hunter = shipAt(run.world, pending.target);
    if (hunter) run.removeEffects(hunter, (effect) => LOCK.is(effect) && effect.subject === ship.ref);
    run.note(say("Ship.Line.lockBroken"), "good");
  },
});

export const breakLock: PostAction = (plan) => {
  const { ship } = plan;
  const hunters = plan.otherShips().filter((each) => lockOf(each, ship));
  if (!hunters.length) return plan.impossible("Ship.Refusal.notLocked", { name: ship.name });
  // The crew knows of a lock even if the ship that holds it is hidden.
  const hunter =
    plan.chooseShip(
      hunters,
      hunters.some(({ hidden }) => !hidden),
    ) ?? hunters[0];
  if (!hunter || !hunters.includes(hunter)) return plan.impossible("Ship.Refusal.notLocked", { name: ship.name });
  return plan.roll(BREAK_LOCK, { skill: "data-djinn", modifiers: [plan.takePhase()] }, { target: hunter.ref });
};
