import { ownRules } from "../../conditions/active-rules";
import { editEffect, set } from "../../core/changes";
import type { Effect } from "../../core/effects";
import { isInCombat, stampOf } from "../../core/state";
import { addTally, defineTally, setTally, tally } from "../../core/tallies";
import { say } from "../../core/text";
import type { Action, ActorPlan, Resolver } from "../actor-plan";
import { setStride } from "../budget";
import { DOUBT } from "../effects";
import { carriedBy, hasTrait } from "../hands";
import { reachOf, refuseTooFar, travel } from "../movement";
import { type Belonging, type Character, charactersOf, isBelonging } from "../state";
import { rollTest } from "../tests";
import { chooseRoute } from "./moving";

export const sustainedBy = ({ effects }: Character): Effect[] => effects.filter(({ until }) => until === "sustained");

/** Plans the walk of up to E squares that preaching allows. What isn't walked now can be dragged later in the turn. */
export function planPreachingWalk(plan: ActorPlan): Resolver {
  const reach = reachOf(plan.world, plan.actor, 1);
  const { to, distance } = plan.actor.area ? chooseRoute(plan, reach.squares) : { to: undefined, distance: null };
  if ((distance ?? 0) > reach.squares) refuseTooFar(plan, distance ?? 0, reach);
  return (run) => {
    if (to) travel(run, plan.actor, to);
    setStride(run, plan.actor, reach.squares - (distance ?? 0));
  };
}

export const sustain: Action = (plan) => {
  const { world, actor } = plan;
  plan.spend("full");
  const effects = sustainedBy(actor);
  if (!effects.length) return plan.impossible("Refusal.nothingSustained");
  for (const { turns, label } of effects) if (!turns) plan.refuse("Refusal.checkAgain", { what: label });
  const walk = planPreachingWalk(plan);
  return async (run) => {
    for (const effect of effects) {
      const turns = Math.max(0, effect.turns - 1);
      run.change(editEffect(actor, effect, { turns, since: stampOf(world.turn) }));
      run.note(say("Line.sustains", { what: effect.label, n: turns }));
    }
    await walk(run);
  };
};

export const litany: Action = (plan) => {
  plan.spend("full");
  if (!DOUBT.isOn(plan.actor)) return plan.impossible("Refusal.noDoubt");
  return (run) => void run.endEffects(plan.actor, DOUBT.is);
};

/** The effects that forbid the character to attack whoever caused them. */
export function attackBansOf(character: Character): Effect[] {
  const bans = ownRules(character).filter(
    ({ kind, scope, when }) => kind === "forbid" && scope === "attack" && when === "source",
  );
  return [...new Set(character.effects.filter((effect) => bans.some((ban) => ban.effect === effect)))];
}

export const steelHeart: Action = (plan) => {
  const { world, actor } = plan;
  plan.spend("full");
  const attackBans = attackBansOf(actor);
  if (!attackBans.length) return plan.impossible("Refusal.noQualms");
  const friends = charactersOf(world).filter(({ ref }) => attackBans.some(({ source }) => source === ref));
  const friend = plan.chooseEntity("target", say("Field.target"), friends, friends[0]);
  const test = plan.test({ title: plan.title, stat: "presence", tags: [] });
  return async (run) => {
    if (!(await rollTest(run, test)).success) return;
    run.endEffects(actor, (effect) => attackBans.includes(effect) && (!friend || effect.source === friend.ref));
  };
};

const ROUNDS_TO_MARK = 5;
/** Rounds spent so far on marking the item. */
const MARKING = defineTally<[item: string]>("marking", "battle");

/** Whether the item is under a kilogram and a litre. A defiled ranged weapon is a wand or a flask, so it counts. */
function isPocketSized(item: Belonging): boolean {
  if (item.type !== "weapon") return item.type === "ammunition" || item.slots === 0;
  const trinket = item.kind === "ranged" && hasTrait(item, "defiled");
  return trinket || item.kind === "grenade" || hasTrait(item, "knife") || hasTrait(item, "pistol");
}

/** Marks the item that Summon Token calls. In a combat it takes five full actions. */
export const mark: Action = (plan) => {
  const { world, actor } = plan;
  plan.spend("full");
  plan.immediate = true;
  const item = plan.chooseItem("with", say("Field.item"), carriedBy(actor));
  if (!item) return null;
  if (!isPocketSized(item)) plan.refuse("Refusal.tooHeavy", { name: item.label });
  const progress = MARKING.key(item.id);
  const roundsLeft = isInCombat(world, actor.ref) ? ROUNDS_TO_MARK - 1 - tally(actor, progress) : 0;
  return (run) => {
    if (roundsLeft > 0) {
      run.change(addTally(actor, progress));
      return run.note(say("Line.marking", { item: item.label, n: roundsLeft }));
    }
    const earlier = charactersOf(world).flatMap(({ items }) => items.filter(isBelonging));
    run.change(...earlier.filter(({ state }) => state.markedBy === actor.ref).map((each) => set(each, "markedBy", "")));
    run.change(set(item, "markedBy", actor.ref), set(actor, "tokenHolder", actor.ref), setTally(actor, progress, 0));
    run.note(say("Line.marked", { item: item.label }));
  };
};
