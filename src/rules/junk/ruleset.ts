import { headingOf, type OfferedAction } from "../core/actions";
import { findItem, Plan } from "../core/plan";
import type { Planned, Ruleset } from "../core/ruleset";
import type { Ref } from "../core/state";
import { say } from "../core/text";
import { planTogether } from "../core/together";
import { toss } from "./actions/belongings";
import { ACTION_TABLE } from "./actions/table";
import { ActorPlan, type Resolver } from "./actor-plan";
import { aftermath, keepsHold } from "./aftermath";
import { checkBudget, costLabel, halvesOf, payBudget } from "./budget";
import { bleed } from "./harm";
import { JUNK_INITIATIVE } from "./initiative";
import { areAdjacent } from "./melee";
import { displaced } from "./movement";
import type { JunkOptions } from "./options";
import { PROMPTS } from "./prompts";
import { reckon } from "./reckonings";
import { RECOVERY_AT_REST } from "./resting";
import { type JunkRuling, RULING_TABLE } from "./rulings";
import {
  bodyOf,
  type Character,
  characterAt,
  entitiesOf,
  isTalent,
  type JunkEntity,
  type JunkExtras,
  type JunkPlan,
  type JunkWorld,
  pilotOf,
} from "./state";
import { derivedStatuses } from "./stats";
import { luckOf } from "./talents/luck";
import { refreshPassives } from "./talents/passives";
import { RESIST } from "./talents/resistance";
import { useTalent } from "./talents/use";
import { HALVES } from "./tallies";
import { endBattle, endTurn, startTurn } from "./turns";

/** The character who acts for an entity. A vehicle acts through its pilot. */
function actorFor(world: JunkWorld, ref: Ref): Character | undefined {
  const entity = world.entities.get(ref);
  return entity?.type === "vehicle" ? pilotOf(world, entity) : characterAt(world, ref);
}

function actionsOf(world: JunkWorld, ref: Ref): OfferedAction[] {
  const [entity, actor] = [world.entities.get(ref), actorFor(world, ref)];
  return [
    ...(actor ? ACTION_TABLE.offeredIn({ world, actor }) : []),
    ...(entity ? RULING_TABLE.offeredIn(entity) : []),
  ];
}

function planRuling(plan: JunkPlan, action: string, ruling: JunkRuling): Planned<JunkEntity, JunkExtras> {
  Object.assign(plan, headingOf(action, ruling));
  plan.immediate = true;
  const target = plan.chooseEntity("target", say("Field.target"), entitiesOf(plan.world));
  const resolver = target ? ruling.plan(plan, target) : plan.need("Refusal.needTarget");
  if (ruling.collective) plan.target = undefined;
  return { plan, actor: undefined, own: [], cost: "", resolver };
}

/** `action` is a common action, or the id or identifier of one of the actor's abilities, powers or gear. */
function dispatch(plan: ActorPlan, action: string): Resolver | null {
  const { actor, options } = plan;
  const entry = ACTION_TABLE.get(action);
  if (entry) {
    plan.action = action;
    Object.assign(plan, headingOf(action, entry));
    const thrown = options.maneuver === "throw" ? findItem(actor.items, options.with?.[0] ?? "") : undefined;
    return action === "attack" && thrown && thrown.type !== "weapon" ? toss(plan) : entry.plan(plan);
  }
  const talent = findItem(actor.items.filter(isTalent), action);
  if (!talent) return plan.unknown(action, "Refusal.noSuchItem");
  if (talent.type === "gear") options.with = [talent.id];
  const instead = talent.type === "gear" ? "use-item" : talent.use.action;
  return ACTION_TABLE.has(instead) ? dispatch(plan, instead) : useTalent(plan, talent);
}

export function planAction(
  world: JunkWorld,
  by: Ref,
  action: string,
  options: JunkOptions,
): Planned<JunkEntity, JunkExtras> {
  const ruling = RULING_TABLE.get(action);
  if (ruling) return planRuling(new Plan(world, options), action, ruling);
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
  actions: [...ACTION_TABLE.actions, ...RULING_TABLE.actions],
  actionsOf,
  isRuling: (action) => RULING_TABLE.has(action),
  planAction,
  planTogether,
  likenessOf: (item) => ("kind" in item && "blast" in item ? String(item.kind) : ""),
  ...PROMPTS,
  aftermath,
  keepsHold,
  inReach: areAdjacent,
  displaced,
  reckon,
  derivedStatuses,
  startTurn,
  endTurn,
  endBattle,
  recovery: RECOVERY_AT_REST,
  initiative: JUNK_INITIATIVE,
  refreshPassives,
  getsActions: (world, entity) => entity.type === "character" && halvesOf(world, entity) > 0,
  mustWait: (_world, ref, { prompts }) => prompts.some((prompt) => prompt.who === ref && RESIST.is(prompt)),
  spendsActions: (cost) => HALVES.isChangedBy(cost),
  rerollEffectOf: luckOf,
};
