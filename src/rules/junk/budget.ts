import { activeRules, refuseIfForbidden, rulesOfKind } from "../conditions/active-rules";
import { sum } from "../core/odds";
import { actingIn, hasSaidDone, isInCombat, stampOf } from "../core/state";
import { addTally, setTally, tally } from "../core/tallies";
import { say } from "../core/text";
import type { Character, JunkPlan, JunkRun, JunkWorld } from "./state";
import { isDown, whyDown } from "./stats";
import { ACTIONS_TAKEN, HALVES, STRIDE } from "./tallies";

export const HALVES_IN_A_TURN = 2;

export interface Cost {
  /** Half actions with one id can't be repeated in a turn. */
  action: string;
  kind: "free" | "half" | "full";
  halves: number;
}

export const costOf = (action: string, kind: Cost["kind"]): Cost => ({
  action,
  kind,
  halves: { free: 0, half: 1, full: HALVES_IN_A_TURN }[kind],
});

/** An effect that was added during this turn limits actions only from the next turn. */
const bindsNow = (world: JunkWorld) => (rule: { effect?: { since: string } }) =>
  rule.effect?.since !== stampOf(world.turn);

/** The half actions in the character's turn, less those lost to effects. */
export function halvesOf(world: JunkWorld, character: Character): number {
  if (isDown(character)) return 0;
  const lost = rulesOfKind(world, character, "lose-actions").filter(bindsNow(world));
  const caps = rulesOfKind(world, character, "action-cap").map(({ value }) => value);
  return Math.max(0, Math.min(HALVES_IN_A_TURN - sum(lost.map(({ value }) => value)), ...caps));
}

export const halvesLeft = (world: JunkWorld, character: Character): number =>
  Math.max(0, halvesOf(world, character) - tally(character, HALVES.key(world)));

/** The squares that the character can still go without another move action. */
export const strideOf = (world: JunkWorld, character: Character): number => tally(character, STRIDE.key(world));

export function setStride(run: JunkRun, character: Character, squares: number): void {
  if (!isInCombat(run.world, character.ref)) return;
  run.pay(setTally(character, STRIDE.key(run.world), Math.floor(squares)));
}

/** Refuses if the actor is dead or unconscious, and returns whether it did. */
export function refuseIfDown(plan: JunkPlan, actor: Character): boolean {
  if (!isDown(actor)) return false;
  const { key, args } = whyDown(actor);
  plan.refuse(key, args);
  return true;
}

export function checkBudget(plan: JunkPlan, actor: Character, { action, kind, halves }: Cost): void {
  const { world } = plan;
  if (refuseIfDown(plan, actor)) return;
  refuseIfForbidden(plan, actor, action, plan.target ? [plan.target] : []);
  if (!isInCombat(world, actor.ref)) return;

  if (kind === "free") {
    // A dazed character may take no free action except letting go.
    if (action !== "release") refuseIfForbidden(plan, actor, "free");
    return;
  }
  if (!actingIn(world.turn).includes(actor.ref)) return void plan.refuse("Refusal.notYourTurn", { name: actor.name });
  if (hasSaidDone(world.turn, actor.ref)) return void plan.refuse("Sides.saidDone", { name: actor.name });
  const compulsions = activeRules(world, actor, ["only"]).filter(bindsNow(world));
  const [compulsion] = compulsions;
  if (compulsion && !compulsions.some(({ scope }) => scope === action)) {
    plan.refuse("Refusal.forbidden", { cause: compulsion.label });
  }
  const left = halvesLeft(world, actor);
  if (halves > left) plan.refuse(left ? "Refusal.oneHalfLeft" : "Refusal.noActions");
  else if (action !== "move" && tally(actor, ACTIONS_TAKEN.key(world, action))) plan.refuse("Refusal.repeated");
}

export function payBudget(run: JunkRun, actor: Character, { action, kind, halves }: Cost): void {
  if (!halves) return;
  if (kind === "full" || action === "attack" || action === "cast") run.exerted.add(actor.ref);
  if (action !== "sustain") run.asCost(() => run.endEffects(actor, ({ until }) => until === "sustained"));
  if (!isInCombat(run.world, actor.ref)) return;
  const spent = addTally(actor, HALVES.key(run.world), halves, HALVES_IN_A_TURN);
  run.pay(spent, addTally(actor, ACTIONS_TAKEN.key(run.world, action)));
  setStride(run, actor, 0);
}

export const costLabel = ({ kind, halves }: Cost) =>
  say(kind !== "half" || halves === 1 ? `Cost.${kind}` : halves ? "Cost.halves" : "Cost.spendsNone", { n: halves });
