import { headingOf, type OfferedAction } from "../core/actions";
import { passBattleEnd, passTurnEnd } from "../core/durations";
import { findItem, Plan } from "../core/plan";
import type { Planned, Ruleset } from "../core/ruleset";
import type { Ref } from "../core/state";
import { say } from "../core/text";
import { planTogether } from "../core/together";
import { displaced } from "./actions/moving";
import { ACTION_TABLE } from "./actions/table";
import { planUse } from "./actions/using";
import { sectorOf } from "./actions/watching";
import { costLabel, getsPoints, payPoints, POINTS, whyNotAfford } from "./budget";
import { CLOCK } from "./clock";
import { areWithinReach } from "./range-and-cover";
import { bleed } from "./harm";
import { HORIZON_INITIATIVE } from "./initiative";
import type { HorizonOptions } from "./options";
import { derivedStatuses } from "./person";
import { PersonPlan, type Resolver } from "./person-plan";
import { successesIn, throwPool } from "./pool";
import { PROMPTS } from "./prompts";
import { reckon } from "./reckonings";
import { HOURLY_RECOVERY } from "./resting";
import { RULING_TABLE } from "./rulings";
import { isAbandoned } from "./ships/phases";
import { planShipAction, SHIP_ACTION_TABLE } from "./ships/table";
import { type HorizonEntity, type HorizonExtras, type HorizonRun, type HorizonWorld, personAt, shipAt } from "./state";
import { isUsable } from "./steps/uses";
import { aftermath, keepsHold, startRound, startTurn } from "./time";
import { planStoreAction, STORE_ACTION_TABLE } from "./trade/table";

function actionsOf(world: HorizonWorld, ref: Ref): OfferedAction[] {
  const entity = world.entities.get(ref);
  if (!entity) return [];
  const rulings = RULING_TABLE.offeredIn(entity);
  if (entity.type === "person") return [...ACTION_TABLE.offeredIn({ world, actor: entity }), ...rulings];
  if (entity.type === "store") return STORE_ACTION_TABLE.offeredIn(entity);
  return entity.type === "ship" ? [...SHIP_ACTION_TABLE.offeredIn(entity), ...rulings] : rulings;
}

/** `action` may also name an item: that uses it, restocks a workshop, or shows a passive talent's text. */
function dispatch(plan: PersonPlan): Resolver | null {
  const { actor, action, options } = plan;
  const item = ACTION_TABLE.has(action) ? undefined : findItem(actor.items, action);
  if (item && item.type !== "mystic" && isUsable(item)) return planUse(plan, item);
  if (item?.type === "talent") {
    Object.assign(plan, { title: item.label, icon: item.img });
    return (run) => run.note(item.description);
  }
  if (item?.type === "mystic") options.power = item.id;
  if (item?.type === "workshop") options.with = [item.id];
  const id = item?.type === "mystic" ? "mystic-power" : item?.type === "workshop" ? "restock" : action;
  const entry = ACTION_TABLE.get(id);
  if (!entry) return plan.unknown(action, "Refusal.noSuchItem");
  Object.assign(plan, headingOf(id, entry));
  return entry.plan(plan);
}

async function clearsHurdles(run: HorizonRun, { hurdles }: PersonPlan): Promise<boolean> {
  for (const pool of hurdles) {
    if (successesIn(pool, await throwPool(run, pool, "rider"))) continue;
    run.note(say("Horizon.Line.actionLost"), "bad");
    return false;
  }
  return true;
}

function planAction(
  world: HorizonWorld,
  by: Ref,
  action: string,
  options: HorizonOptions,
): Planned<HorizonEntity, HorizonExtras> {
  const [actor, ship] = [personAt(world, by), shipAt(world, by)];
  const ruling = RULING_TABLE.get(action);
  if (ship && !ruling) return planShipAction(world, ship, action, options);
  const store = world.entities.get(by);
  if (store?.type === "store" && !ruling) return planStoreAction(world, store, action, options);
  if (ruling || !actor) {
    const plan = new Plan(world, options);
    if (ruling) Object.assign(plan, headingOf(action, ruling), { immediate: true });
    const resolver = ruling ? ruling.plan(plan) : plan.impossible("Refusal.noActor");
    return { plan, actor: undefined, own: [], cost: "", resolver };
  }
  const plan = new PersonPlan(world, actor, action, { ...options });
  const resolver = dispatch(plan);
  const { cost } = plan;
  const obstacle = cost && whyNotAfford(world, actor, cost);
  if (obstacle) plan[obstacle.key.endsWith("noDarkness") ? "impossible" : "refuse"](obstacle.key, obstacle.args);
  const whole: Resolver = async (run) => {
    if (cost) run.asCost(() => payPoints(run, actor, cost));
    if (await clearsHurdles(run, plan)) await resolver?.(run);
    await bleed(run, actor.ref, plan.bled);
  };
  return { plan, actor, own: [actor.ref], cost: cost ? costLabel(cost) : "", resolver: whole };
}

export const HORIZON: Ruleset<HorizonEntity, HorizonExtras> = {
  actions: [ACTION_TABLE, SHIP_ACTION_TABLE, RULING_TABLE].flatMap(({ actions }) => actions),
  actionsOf,
  isRuling: (action) => RULING_TABLE.has(action),
  planAction,
  planTogether,
  likenessOf: (item) => ("blast" in item ? "blast" : "melee" in item ? (item.melee ? "melee" : "ranged") : ""),
  answersInAGroup: (entity) => (entity.type === "person" && entity.npc ? { spend: {}, restToDamage: true } : {}),
  ...PROMPTS,
  aftermath,
  derivedStatuses,
  startRound,
  startTurn,
  keepsHold,
  reckon,
  clock: CLOCK,
  recovery: HOURLY_RECOVERY,
  initiative: HORIZON_INITIATIVE,
  inReach: areWithinReach,
  watchedBy: sectorOf,
  displaced,

  endTurn: passTurnEnd,
  endBattle: passBattleEnd,
  getsActions: (world, entity) =>
    entity.type === "person" ? getsPoints(world, entity) : entity.type === "ship" && !isAbandoned(world, entity),
  // A ship's phase is not over until its roll is final and applied.
  mustWait: (world, ref, { actor, prompts, changes, isOfThisRound }) =>
    isOfThisRound && !!shipAt(world, ref) && !!shipAt(world, actor) && prompts.length + changes.length > 0,
  spendsActions: (cost) => POINTS.isChangedBy(cost),
  isBoundToItsTurn: ({ type }, action, { maneuver }) =>
    type === "ship" || [action, maneuver].some((id) => id === "opportunity" || id === "overwatch"),
};
