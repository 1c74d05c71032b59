import { findItem, Plan } from "../core/plan";
import type { Planned, Ruleset } from "../core/ruleset";
import type { Ref } from "../core/state";
import { say } from "../core/text";
import { toss } from "./actions/belongings";
import { ACTIONS, iconOfAction } from "./actions/table";
import { ActorPlan, type Resolver } from "./actor-plan";
import { aftermath, keepsHold } from "./aftermath";
import { checkBudget, costLabel, payBudget } from "./budget";
import { bleed } from "./harm";
import { JUNK_INITIATIVE } from "./initiative";
import { areAdjacent } from "./melee";
import type { JunkOptions } from "./options";
import { answerPrompt, oddsOfPrompt } from "./prompts";
import { reckon } from "./reckonings";
import { chooseSubject, RULINGS } from "./rulings";
import {
  bodyOf,
  type Character,
  characterAt,
  isTalent,
  type JunkEntity,
  type JunkExtras,
  type JunkWorld,
  pilotOf,
} from "./state";
import { derivedStatuses } from "./stats";
import { luckOf } from "./talents/luck";
import { refreshPassives } from "./talents/passives";
import { useTalent } from "./talents/use";
import { endBattle, endTurn, startTurn } from "./turns";

const isRuling = (action: string): boolean => Object.hasOwn(RULINGS, action);

/** Whoever acts for a piece: a vehicle acts through its pilot. */
function actorFor(world: JunkWorld, ref: Ref): Character | undefined {
  const entity = world.entities.get(ref);
  return entity?.type === "vehicle" ? pilotOf(world, entity) : characterAt(world, ref);
}

function planRuling(world: JunkWorld, action: string, options: JunkOptions): Planned<JunkEntity, JunkExtras> {
  const plan = new Plan(world, options);
  const ruling = RULINGS[action];
  plan.title = say(`Action.${action}.name`);
  plan.icon = ruling?.icon ?? "";
  plan.immediate = true;
  const target = chooseSubject(plan);
  const resolver = target && ruling ? ruling.plan(plan, target, world) : plan.need("Refusal.needTarget");
  return { plan, actor: undefined, own: [], cost: "", resolver };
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

export function planAction(
  world: JunkWorld,
  by: Ref,
  action: string,
  options: JunkOptions,
): Planned<JunkEntity, JunkExtras> {
  if (isRuling(action)) return planRuling(world, action, options);
  const actor = actorFor(world, by);
  if (!actor) {
    const plan = new Plan(world, options);
    const entity = world.entities.get(by);
    const resolver = entity
      ? plan.impossible("Refusal.cannotAct", { name: entity.name })
      : plan.impossible("Refusal.noActor");
    return { plan, actor, own: [], cost: "", resolver };
  }
  const plan = new ActorPlan(world, actor, action, { ...options });
  const resolver = dispatch(plan, action);
  if (plan.cost) checkBudget(plan, actor, plan.cost);
  const whole: Resolver = async (run) => {
    if (plan.cost) payBudget(run, actor, plan.cost);
    await resolver?.(run);
    await bleed(run, actor.ref);
  };
  return {
    plan,
    actor,
    own: [actor.ref, bodyOf(world, actor).ref],
    cost: plan.cost ? costLabel(plan.cost) : "",
    resolver: whole,
  };
}

export const JUNK: Ruleset<JunkEntity, JunkExtras> = {
  isRuling,
  planAction,
  answerPrompt,
  oddsOfPrompt,
  aftermath,
  keepsHold,
  inReach: areAdjacent,
  reckon,
  derivedStatuses,
  startTurn,
  endTurn,
  endBattle,
  initiative: JUNK_INITIATIVE,
  refreshPassives,
  mustWait: (_world, ref, { prompts }) => prompts.some(({ who, kind }) => who === ref && kind === "resist"),
  spendsActions: (cost) => cost.kind === "mark" && cost.name === "halves",
  rerollEffectOf: luckOf,
};
