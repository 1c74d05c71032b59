import { badOption, creature } from "../../play/actions/options";
import { takeSnapshot } from "../../play/snapshot/snapshot";
import { darknessPoints } from "../../play/writes/ledger";
import { pointsLeft } from "../../rules/horizon/budget";
import { type HorizonWorld, personAt } from "../../rules/horizon/state";

/** The action points that the person has left in this round. */
async function actionPoints(actor: unknown): Promise<number> {
  const focus = creature(actor) ?? "";
  const world = (await takeSnapshot({ focus })).world as HorizonWorld;
  const person = personAt(world, focus);
  if (!person) throw badOption("actor");
  return pointsLeft(world, person);
}

export const HORIZON_API = { actionPoints, darkness: darknessPoints };
