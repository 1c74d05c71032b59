import { count } from "../../core/changes";
import { firstThose } from "../../core/lists";
import { setTally, tally } from "../../core/tallies";
import { say } from "../../core/text";
import { chooseStat } from "../actions/tactics";
import { planPreachingWalk } from "../actions/sustaining";
import type { Action, ActorPlan, Resolver } from "../actor-plan";
import { carriedBy, hasTrait } from "../hands";
import { entitiesOf, isCharacter, isTalent, isWeapon, type JunkRun, STATS, type Talent } from "../state";
import { isCritical } from "../stats";
import { HARMED, HIT } from "../tallies";
import { rollTest, type Test } from "../tests";
import { deliverFailure, deliverToTarget, deliverToUser, lostStats } from "./deliver";
import { type Invocation, invocationOf } from "./invocation";
import { keyOf } from "./passives";
import { askToResist } from "./resistance";
import { SPECIALS } from "./specials/table";
import type { Usage } from "./usage";
import { spendUse, usesLeft } from "./uses";
import { chooseVictims, isOnFoot } from "./victims";

function checkRequirements(plan: ActorPlan, talent: Talent): void {
  const { world, actor } = plan;
  const { side, requires } = talent.use;
  const args = { name: actor.name, what: talent.label };
  if (side && side !== actor.side) plan.refuse("Refusal.otherSide", { ...args, side: say(`Side.${side}`) });
  if (talent.type === "power" && !actor.psy) plan.refuse("Refusal.noPsy", args);
  if (requires === "critical" && !isCritical(actor)) plan.refuse("Refusal.notCritical", args);
  else if (usesLeft(world, actor, talent) === 0) plan.refuse("Refusal.noUses", args);
  if (requires === "aboard" && !actor.state.aboard) plan.impossible("Refusal.notAboard", args);
}

/**
 * The enemy that the use is about: one that the actor hit this turn if the talent requires that, or else its one
 * victim.
 */
function chooseSubject({ plan, talent, victims }: Usage): string {
  if (talent.use.requires !== "hit") return victims.length === 1 ? (victims[0]?.ref ?? "") : "";
  const { world, actor } = plan;
  const struck = entitiesOf(world).filter(({ ref }) => tally(actor, HIT.key(world, ref)));
  const subject = plan.chooseEntity("target", say("Field.target"), struck, struck[0]);
  if (!subject || !struck.includes(subject)) plan.refuse("Refusal.noHit");
  return subject?.ref ?? "";
}

/** Asks what the steps need to know: which weapon to jam, which stat to restore, whom an aura reaches off the map. */
function askForSteps({ plan, invocation, victims: [victim] }: Usage): void {
  const has = (kind: string): boolean => invocation.steps.some((step) => step.kind === kind);
  if (victim && has("jam") && isOnFoot(plan, victim)) {
    const weapons = victim.items.filter(isWeapon).filter((weapon) => !hasTrait(weapon, "natural"));
    const weapon = plan.chooseItem(
      "option",
      say("Field.weapon"),
      firstThose(weapons, ({ state }) => !state.jammed),
    );
    if (weapon?.state.jammed) plan.refuse("Refusal.jammedAlready", { weapon: weapon.label });
    invocation.choice = weapon?.id ?? "";
  }
  if (victim && has("restore") && lostStats(victim).length)
    invocation.choice = chooseStat(plan, victim.side, lostStats(victim));
  const aura = invocation.steps.find(({ on }) => on.endsWith("aura"));
  if (aura && !plan.actor.area) {
    const near = plan.characters(aura.on === "allies-aura" ? "ally" : "enemy").filter((each) => each !== plan.actor);
    invocation.named = plan.chooseOthers(say("Field.inReach"), near, near).map(({ ref }) => ref);
  }
}

const isHostile = ({ talent, invocation }: Usage): boolean =>
  !!talent.use.resist ||
  invocation.steps.some(({ kind, on }) => on === "target" && (kind === "damage" || kind === "jam"));

function planRoll(usage: Usage): Test | undefined {
  const { plan, talent, victims, modifiers } = usage;
  const tags = ["ability", keyOf(talent), ...(isHostile(usage) ? ["harm"] : [])];
  const aimed = ["creature", "enemy", "thing"].includes(talent.use.target) ? { aimedAt: victims[0] } : {};
  const spec = { title: talent.label, modifiers, targets: talent.use.target === "self" ? [] : victims, ...aimed };
  if (talent.type === "power") {
    const { threshold } = talent.use;
    const title = say("Line.cast", { what: talent.label, n: threshold });
    return plan.test({ ...spec, title, stat: "presence", tags: [...tags, "cast"], threshold });
  }
  const stat = STATS.find((each) => each === talent.use.check);
  return stat && plan.test({ ...spec, stat, tags });
}

async function whisperPhenomenon(run: JunkRun): Promise<void> {
  run.note(say("Line.phenomenon"), "bad");
  const drawn = await run.draw("phenomena", true);
  if (!drawn) return;
  const line = {
    text: drawn.row.name,
    terms: [{ label: "", dice: [drawn.die] }],
    details: [drawn.row.description],
    tone: "" as const,
  };
  run.outcome.whispers.push({ to: "gm", title: say("Line.phenomenonTitle"), lines: [line] });
}

async function applySuccess(run: JunkRun, usage: Usage, invocation: Invocation): Promise<void> {
  const { plan, talent, victims } = usage;
  const stat = STATS.find((each) => each === usage.resist);
  const tags = talent.type === "power" ? ["resist-power"] : [];
  spendUse(run, plan.actor, talent);
  await deliverToUser(run, invocation, plan.actor);
  // An area that holds only hidden creatures must look like an empty one.
  const looksEmpty = talent.use.target === "area" ? victims.every(({ hidden }) => hidden) : !victims.length;
  if (looksEmpty && talent.use.target !== "enemy") run.note(say("Note.reachesNobody"));
  for (const victim of victims) {
    if (isHostile(usage)) run.pay(setTally(plan.actor, HARMED.key(victim.ref), 1));
    if (stat && isCharacter(victim))
      askToResist(run, victim, { stat, bonus: talent.use.resistBonus, tags, invocation });
    else await deliverToTarget(run, invocation, victim);
  }
}

export function useTalent(plan: ActorPlan, talent: Talent): Resolver | null {
  const { world, actor } = plan;
  const { cost, special: specialName, resist } = talent.use;
  plan.title = talent.label;
  plan.icon = talent.img;
  if (cost === "" || cost === "rider") return (run) => run.note(talent.description);

  plan.spend(cost, { power: "cast", gear: "use-item", ability: keyOf(talent) }[talent.type]);
  plan.notes.push(talent.description);
  checkRequirements(plan, talent);
  const special = SPECIALS[specialName];
  if (special?.instead) return special.instead(plan, talent);

  const usage: Usage = {
    plan,
    talent,
    invocation: invocationOf(world, actor, talent),
    victims: [],
    modifiers: [],
    resist,
  };
  if (special?.choose) special.choose(usage);
  else usage.victims = chooseVictims(usage);
  usage.invocation.subject = chooseSubject(usage);
  askForSteps(usage);
  special?.prepare?.(usage);
  const walk = usage.invocation.steps.some(({ until }) => until === "sustained") ? planPreachingWalk(plan) : undefined;
  const test = planRoll(usage);

  return async (run) => {
    if (talent.type === "gear") {
      if (talent.consumable) run.pay(count(talent, "quantity", -1));
      run.note(say("Line.uses", { name: actor.name, item: talent.label }));
    }
    const result = test ? await rollTest(run, test, talent.type === "power" ? "cast" : "check") : undefined;
    const { success = true, margin = 0, failedBy = 0 } = result ?? {};
    const invocation = { ...usage.invocation, values: { ...usage.invocation.values, X: margin } };
    if (success) await applySuccess(run, usage, invocation);
    else await deliverFailure(run, invocation, actor, usage.victims, failedBy);
    await usage.finish?.(run, { success, margin });
    await walk?.(run);
    if (result?.phenomenon) await whisperPhenomenon(run);
  };
}

export const cast: Action = (plan) => {
  const powers = plan.actor.items.filter(isTalent).filter(({ type }) => type === "power");
  const power = plan.chooseItem("power", say("Field.power"), powers);
  return power ? useTalent(plan, power) : null;
};

export const useItem: Action = (plan) => {
  const gear = carriedBy(plan.actor).filter((item) => item.type === "gear");
  if (!gear.length && !plan.options.with) return plan.impossible("Refusal.noGear", { name: plan.actor.name });
  const item = plan.chooseItem("with", say("Field.item"), gear);
  if (!item) return null;
  if (item.use.cost) return useTalent(plan, item);
  // Gear that states no cost of its own still takes the half action. What it does each turn needs no use.
  const steps = item.steps.filter(({ after }) => after !== "each-turn");
  return useTalent(plan, { ...item, use: { ...item.use, cost: "half" }, steps });
};
