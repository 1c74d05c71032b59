import { type EffectDraft, throughRound } from "../../core/effects";
import { say } from "../../core/text";
import type { PendingRoll } from "../rolls/pending-roll";
import { defineRollEffect, type RollEffect } from "../rolls/roll-effects";
import { type HorizonRun, shipAt } from "../state";
import type { Ship } from "./ship";

type ShipConsequence = (run: HorizonRun, sixes: number, ship: Ship, pending: PendingRoll) => Promise<void> | void;

const onItsShip =
  (consequence: ShipConsequence): RollEffect["success"] =>
  (run, sixes, _actor, _target, pending) => {
    const ship = shipAt(run.world, pending.ship);
    return ship ? consequence(run, sixes, ship, pending) : run.note(say("Refusal.gone"));
  };

/** As `defineRollEffect`, for a roll that a member of the crew makes for a ship. */
export const defineShipRollEffect = (
  name: string,
  { success, failure }: { success: ShipConsequence; failure?: ShipConsequence },
): string => defineRollEffect(name, { success: onItsShip(success), failure: failure && onItsShip(failure) });

/** Adds an effect that by default lasts the battle, and shows it on the card. */
export function addShipEffect(run: HorizonRun, ship: Ship, draft: EffectDraft): void {
  run.showEffect(ship, run.addEffect(ship, { until: "battle", ...draft }));
}

export const thisRoundOnly = ({ world }: HorizonRun): { through: number } => throughRound(world.turn?.round ?? 0);
