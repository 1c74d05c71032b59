import { granted } from "../conditions/active-rules";
import { type Change, refsOf } from "../core/changes";
import type { Chance } from "../core/dice";
import type { Options } from "../core/options";
import type { Outcome } from "../core/outcome";
import { Plan } from "../core/plan";
import { Run } from "../core/run";
import type { Ref } from "../core/state";
import { say, type Text } from "../core/text";
import { toss } from "./actions/belongings";
import { chooseSubject, RULINGS } from "./actions/referee";
import { ACTIONS, iconOfAction } from "./actions/table";
import { ActorPlan, findItem, type Resolver } from "./actor-plan";
import { checkBudget, costLabel, payBudget } from "./budget";
import { bleed } from "./harm";
import { bodyOf, type Character, characterAt, isTalent, type JunkWorld, type Piece, pilotOf } from "./state";
import { useTalent } from "./talents/use";

/** An action that is ready to be shown in the dialog, or rolled. */
export interface Planned {
  plan: Plan<Piece>;
  actor: Character | undefined;
  cost: Text;
  resolver: Resolver | null;
}

export const isRuling = (action: string): boolean => Object.hasOwn(RULINGS, action);

/** Whoever acts for a piece: a vehicle acts through its pilot. */
export function actorFor(world: JunkWorld, ref: Ref): Character | undefined {
  const piece = world.entities.get(ref);
  return piece?.type === "vehicle" ? pilotOf(world, piece) : characterAt(world, ref);
}

function planRuling(world: JunkWorld, action: string, options: Options): Planned {
  const plan = new Plan(world, options);
  const ruling = RULINGS[action];
  plan.title = say(`Action.${action}.name`);
  plan.icon = ruling?.icon ?? "";
  plan.immediate = true;
  const target = chooseSubject(plan);
  const resolver = target && ruling ? ruling.plan(plan, target, world) : plan.need("Refusal.needTarget");
  return { plan, actor: undefined, cost: "", resolver };
}

/** `action` is a common action, or the id or identifier of one of his abilities, powers or things. */
function dispatch(plan: ActorPlan, action: string): Resolver | null {
  const { actor, options } = plan;
  const entry = Object.hasOwn(ACTIONS, action) ? ACTIONS[action] : undefined;
  if (entry) {
    plan.action = action;
    plan.title = say(`Action.${action}.name`);
    plan.icon = iconOfAction(action);
    const thrown = options.maneuver === "throw" ? findItem(actor.items, options.with?.[0] ?? "") : undefined;
    return action === "attack" && thrown && thrown.type !== "weapon" ? toss(plan) : entry.plan(plan);
  }
  const talent = findItem(actor.items.filter(isTalent), action);
  if (!talent) return plan.unknown(action, "Refusal.noSuchItem");
  if (talent.type === "gear") options.with = [talent.id];
  const instead = talent.type === "gear" ? "use-item" : talent.use.action;
  return Object.hasOwn(ACTIONS, instead) ? dispatch(plan, instead) : useTalent(plan, talent);
}

export function planAction(world: JunkWorld, by: Ref, action: string, options: Options): Planned {
  if (isRuling(action)) return planRuling(world, action, options);
  const actor = actorFor(world, by);
  if (!actor) {
    const plan = new Plan(world, options);
    const piece = world.entities.get(by);
    const resolver = piece
      ? plan.impossible("Refusal.cannotAct", { name: piece.name })
      : plan.impossible("Refusal.noActor");
    return { plan, actor, cost: "", resolver };
  }
  const plan = new ActorPlan(world, actor, action, { ...options });
  const resolver = dispatch(plan, action);
  if (plan.cost) checkBudget(plan, actor, plan.cost);
  return { plan, actor, cost: plan.cost ? costLabel(plan.cost) : "", resolver };
}

export interface Resolved extends Outcome {
  /** Nobody else is touched, or nobody would dispute it, so it needs no Apply. */
  immediate: boolean;
}

function touchesOnlyHim(planned: Planned, changes: Change[]): boolean {
  const { actor, plan } = planned;
  return refsOf(changes).every((ref) => ref === actor?.ref || (!!actor && ref === bodyOf(plan.world, actor).ref));
}

/** Rolls a plan that nothing stands in the way of. This changes the plan's world, so a plan is good for one use. */
export async function resolveAction(planned: Planned, chance: Chance): Promise<Resolved> {
  const { plan, actor, resolver } = planned;
  const run = new Run(plan.world, chance);
  for (const { reason } of plan.refusals) run.note(say("Line.despite", { reason }), "bad");
  if (plan instanceof ActorPlan && plan.cost) payBudget(run, plan.actor, plan.cost);
  await resolver?.(run);
  await bleed(run, actor?.ref ?? "");
  const { outcome } = run;
  return {
    ...outcome,
    immediate: plan.immediate || (!outcome.prompts.length && touchesOnlyHim(planned, outcome.changes)),
  };
}

/** The effect that lets him reroll one of his own rolls, if he has one. */
export const luckOf = (character: Character): string | undefined => granted(character, "luck")?.effect?.id;
