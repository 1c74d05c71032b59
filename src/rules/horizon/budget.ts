import { forbidding, rulesOfKind } from "../conditions/active-rules";
import { actingIn, hasSaidDone, isInCombat } from "../core/state";
import { addTally, defineTally, setTally, tally } from "../core/tallies";
import { type Phrase, say, type Text } from "../core/text";
import { OPENING, OVERWATCH } from "./effects";
import { whatIncapacitates } from "./person";
import type { HorizonRun, HorizonWorld, Person } from "./state";

export const AP = { free: 0, fast: 1, normal: 2, slow: 3 };
const AP_IN_A_ROUND = 3;
const NPC_REACTION_DP = 1;

export interface Cost {
  action: string;
  points: number;
  reaction?: boolean;
}

/** Action points spent. */
export const POINTS = defineTally("points", "round");
/** Squares left over from the last move. */
export const STRIDE = defineTally("stride", "round");
/** Set on an NPC for which the GM has paid to act out of turn. */
export const SEIZED = defineTally("seized", "round");

export const getsPoints = (world: HorizonWorld, person: Person): boolean =>
  !whatIncapacitates(person) && !rulesOfKind(world, person, "lose-actions").length;

export function pointsLeft(world: HorizonWorld, person: Person): number {
  if (!getsPoints(world, person)) return 0;
  return Math.max(0, AP_IN_A_ROUND - tally(person, POINTS.key(world)));
}

export const strideOf = (world: HorizonWorld, person: Person): number => tally(person, STRIDE.key(world));

export function setStride(run: HorizonRun, person: Person, squares: number): void {
  if (isInCombat(run.world, person.ref))
    run.pay(setTally(person, STRIDE.key(run.world), Math.max(0, Math.floor(squares))));
}

/** Whether the cost is waived: after sneaking up, one normal action in the first round is free, even out of turn. */
const isFreeOpening = (world: HorizonWorld, person: Person, { points, reaction }: Cost): boolean =>
  points === AP.normal && !reaction && (world.turn?.round ?? 1) === 1 && OPENING.isOn(person);

/** Why the person can't pay the cost now, or null. */
export function whyNotAfford(world: HorizonWorld, person: Person, cost: Cost): Phrase | null {
  const { action, points, reaction } = cost;
  const incapacity = whatIncapacitates(person);
  if (incapacity) return say("Refusal.forbidden", { cause: say(`Status.${incapacity}.name`) });
  const inCombat = isInCombat(world, person.ref);
  const kind = reaction
    ? "reaction"
    : !points && inCombat && action !== "release" && action !== "move"
      ? "free"
      : action;
  const ban =
    forbidding(world, person, kind) ?? forbidding(world, person, action) ?? forbidding(world, person, "acting");
  if (ban) return say("Refusal.forbidden", { cause: ban.label });
  if (reaction && person.npc && world.darkness < NPC_REACTION_DP)
    return say("Horizon.Refusal.noDarkness", { cost: NPC_REACTION_DP, left: 0 });
  if (!inCombat || !points || isFreeOpening(world, person, cost)) return null;

  if (!reaction && !tally(person, SEIZED.key(world))) {
    if (!actingIn(world.turn).includes(person.ref)) return say("Refusal.notYourTurn", { name: person.name });
    if (hasSaidDone(world.turn, person.ref)) return say("Sides.saidDone", { name: person.name });
  }
  const [daze] = rulesOfKind(world, person, "action-cap");
  if (daze && (points === AP.slow || tally(person, POINTS.key(world))))
    return say("Refusal.forbidden", { cause: daze.label });
  const left = pointsLeft(world, person);
  return points > left ? say("Horizon.Refusal.noPoints", { cost: points, left }) : null;
}

export function payPoints(run: HorizonRun, person: Person, cost: Cost): void {
  const { world } = run;
  const { points, reaction } = cost;
  if (points >= AP.normal || reaction) run.exerted.add(person.ref);
  if (reaction && person.npc) spendDarkness(run, person.ref, NPC_REACTION_DP, say("Horizon.Darkness.npc-reaction"));
  if (!points) return;
  run.endEffects(person, OVERWATCH.is);
  const free = isFreeOpening(world, person, cost);
  if (free || isInCombat(world, person.ref)) run.removeEffects(person, OPENING.is);
  if (free || !isInCombat(world, person.ref)) return;
  run.change(addTally(person, POINTS.key(world), points, AP_IN_A_ROUND));
  setStride(run, person, 0);
}

export function spendDarkness(run: HorizonRun, by: string, points: number, why: Text): void {
  run.change({ kind: "darkness", ref: by, by: -points, why });
  run.note(say(points > 0 ? "Horizon.Line.darknessSpent" : "Horizon.Line.darknessGained", { n: Math.abs(points) }));
}

export const costLabel = ({ points, reaction }: Cost): Text =>
  say(reaction ? "Horizon.reactionCost" : points ? "Horizon.cost" : "Cost.free", { n: points });
