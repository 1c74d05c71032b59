import type { TableRow } from "../core/dice";
import { passBattleEnd, passTurnEnd } from "../core/durations";
import type { Prompt } from "../core/outcome";
import { findItem, Plan } from "../core/plan";
import type { Planned, Ruleset } from "../core/ruleset";
import type { Ref } from "../core/state";
import { say, type Text } from "../core/text";
import { ACTIONS } from "./actions/table";
import { costLabel, payPoints, whyNotAfford } from "./budget";
import { CLOCK } from "./clock";
import { planDarkness } from "./darkness";
import { areWithinReach } from "./field";
import { bleed } from "./harm";
import { HORIZON_INITIATIVE } from "./initiative";
import { injure } from "./injuries";
import type { HorizonOptions } from "./options";
import { derivedStatuses } from "./person";
import { PersonPlan, type Resolver } from "./person-plan";
import { successesIn, throwPool } from "./pool";
import { reckon } from "./reckonings";
import { type Disarming, resumeDisarming } from "./rolls/blows";
import { resumeRoll } from "./rolls/flow";
import { RULINGS } from "./rulings";
import { type CriticalChoice, resumeCritical } from "./ships/criticals";
import { HULL_RULINGS, SHIP_RULINGS } from "./ships/rulings";
import { CRITICAL } from "./ships/ship";
import { planShipAction } from "./ships/table";
import { answerToll, TOLL_PROMPT } from "./ships/toll";
import {
  type HorizonEntity,
  type HorizonExtras,
  type HorizonPlan,
  type HorizonRun,
  type HorizonWorld,
  peopleOf,
  personAt,
  shipAt,
  shipsOf,
  transportsOf,
} from "./state";
import { aftermath, keepsHold, startRound, startTurn } from "./time";

const isRuling = (action: string): boolean =>
  action === "darkness" || Object.hasOwn(RULINGS, action) || Object.hasOwn(SHIP_RULINGS, action);

function planRuling(plan: HorizonPlan, action: string): Resolver | null {
  const ruling = RULINGS[action];
  Object.assign(plan, {
    title: say(`Action.${action}.name`),
    icon: ruling?.icon ?? `action/${action}`,
    immediate: true,
    gmOnly: action === "darkness",
  });
  if (action === "darkness") return planDarkness(plan);
  const { world } = plan;
  const [onHull, onShip] = [HULL_RULINGS[action], SHIP_RULINGS[action] ?? HULL_RULINGS[action]];
  const candidates = [
    ...(ruling ? peopleOf(world) : []),
    ...(onShip ? shipsOf(world) : []),
    ...(onHull ? transportsOf(world) : []),
  ];
  const target = plan.chooseEntity("target", say("Field.target"), candidates);
  if (!target) return plan.need("Refusal.needTarget");
  if (target.type === "person" && ruling) return ruling.plan(plan, target);
  if (target.type === "ship" && onShip) return onShip(plan, target);
  if (target.type === "transport" && onHull) return onHull(plan, target);
  return plan.impossible(ruling ? "Refusal.notACreature" : "Ship.Refusal.notAShip", { name: target.name });
}

/** An item's own id uses a mystic power, restocks a workshop, and shows what a talent says. */
function dispatch(plan: PersonPlan): Resolver | null {
  const { actor, action, options } = plan;
  const item = Object.hasOwn(ACTIONS, action) ? undefined : findItem(actor.items, action);
  if (item?.type === "talent") {
    Object.assign(plan, { title: item.label, icon: item.img });
    return (run) => run.note(item.description);
  }
  if (item?.type === "mystic") options.power = item.id;
  if (item?.type === "workshop") options.with = [item.id];
  const id = item?.type === "mystic" ? "mystic-power" : item?.type === "workshop" ? "restock" : action;
  if (!Object.hasOwn(ACTIONS, id)) return plan.unknown(action, "Refusal.noSuchItem");
  Object.assign(plan, { title: say(`Action.${id}.name`), icon: `action/${id}` });
  return ACTIONS[id]?.plan(plan) ?? null;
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
  if (ship && !isRuling(action)) return planShipAction(world, ship, action, options);
  if (isRuling(action) || !actor) {
    const plan = new Plan(world, options);
    return {
      plan,
      actor: undefined,
      own: [],
      cost: "",
      resolver: isRuling(action) ? planRuling(plan, action) : plan.impossible("Refusal.noActor"),
    };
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

async function answerPrompt(run: HorizonRun, prompt: Prompt, picks: number[]): Promise<void> {
  if (prompt.kind === "injury") {
    const { victim, row, otherwise } = prompt.data as { victim: Ref; row: TableRow; otherwise: TableRow };
    const person = personAt(run.world, victim);
    if (person) await injure(run, person, picks.length ? row : otherwise);
  } else if (prompt.kind === CRITICAL) await resumeCritical(run, prompt.data as CriticalChoice, picks.length > 0);
  else if (prompt.kind === TOLL_PROMPT) await answerToll(run, prompt, picks.length > 0);
  else if (prompt.kind === "disarm") resumeDisarming(run, prompt.data as Disarming, picks.length > 0);
  else if (prompt.kind !== "result") await resumeRoll(run, prompt, picks);
  else if (picks.length) run.note(prompt.data as Text, "good");
}

export const HORIZON: Ruleset<HorizonEntity, HorizonExtras> = {
  isRuling,
  planAction,
  answerPrompt,
  aftermath,
  derivedStatuses,
  startRound,
  startTurn,
  keepsHold,
  reckon,
  clock: CLOCK,
  initiative: HORIZON_INITIATIVE,
  inReach: areWithinReach,
  oddsOfPrompt: () => null,
  endTurn: passTurnEnd,
  endBattle: passBattleEnd,
  // A ship's phase is not over until its roll is final and applied.
  mustWait: (world, ref, { actor, prompts, changes, isOfThisRound }) =>
    isOfThisRound && !!shipAt(world, ref) && !!shipAt(world, actor) && prompts.length + changes.length > 0,
  spendsActions: (cost) => cost.kind === "mark" && cost.name === "points",
  isBoundToItsTurn: ({ type }, action, { maneuver }) =>
    type === "ship" || [action, maneuver].some((id) => id === "opportunity" || id === "overwatch"),
};
