import { afflict } from "../../conditions/afflict";
import { SECONDS_IN } from "../../core/describe";
import { forRounds } from "../../core/durations";
import { causedBy, type EffectDraft } from "../../core/effects";
import { rule, type Rule } from "../../core/rule";
import { say, type Text } from "../../core/text";
import { harmThroughArmor, layersOf } from "../armor";
import { lose, restore } from "../harm";
import { isDead } from "../person";
import type { HorizonItem, HorizonRun, Person } from "../state";
import { hasKnownScope } from "./scopes";
import { endingText, isTimed } from "./text";
import { isBonus, isPassive, statOfStep, type Step } from "./vocabulary";

/** The steps that follow a use or a hit. A card stores it while its roll is pending, so an edit of the item can't reach it. */
export interface Payload {
  key: string;
  label: Text;
  icon: string;
  steps: Step[];
}

/** Undefined if the item has only passive steps, or none. */
export function payloadOf({ identifier, id, label, img, steps = [] }: HorizonItem): Payload | undefined {
  const active = steps.filter((step) => !isPassive(step));
  return active.length ? { key: identifier || id, label, icon: img, steps: active } : undefined;
}

export const ruleOfStep = (step: Step): Rule => rule("stat", step.amount, statOfStep(step));

/** Rounds are counted in the user's turns, after the current one. */
function durationOf({ world }: HorizonRun, { until, span }: Step, user: Person): Partial<EffectDraft> {
  if (until === "rounds") return forRounds(world, user.ref, span);
  if (until === "minutes" || until === "hours") return { until: "time", at: world.now + span * SECONDS_IN[until] };
  if (until === "roll") return { until: "battle", once: true };
  return { until: until === "battle" ? "battle" : "removed" };
}

/** Adds the step's duration to the line that has just told of its effect. */
function showEnding({ outcome }: HorizonRun, step: Step): void {
  const line = outcome.lines.at(-1);
  if (line) line.details = [...(line.details ?? []), endingText(step)];
}

/** Bonuses that last equally long make one effect. A second use renews it, and doesn't add to it. */
function grantBonuses(
  run: HorizonRun,
  { key, label, icon }: Payload,
  steps: Step[],
  user: Person,
  bearer: Person,
): void {
  // A step keeps its span when it is changed to a duration that has none.
  const keyOf = (step: Step): string => `steps:${key}:${step.until}:${isTimed(step) ? step.span : 1}`;
  for (const step of steps.filter(
    (each, index) => steps.findIndex((other) => keyOf(other) === keyOf(each)) === index,
  )) {
    const rules = steps.filter((each) => keyOf(each) === keyOf(step)).map(ruleOfStep);
    const draft = {
      key: keyOf(step),
      label,
      icon,
      rules,
      ...durationOf(run, step, user),
      ...(user !== bearer && causedBy(user)),
    };
    run.removeEffects(bearer, (effect) => effect.key === draft.key);
    run.showEffect(bearer, run.addEffect(bearer, draft));
    showEnding(run, step);
  }
}

async function happen(run: HorizonRun, { label }: Payload, step: Step, user: Person, to: Person): Promise<void> {
  const { kind, scope } = step;
  const amount = Math.max(0, step.amount);
  if (kind === "damage" && !scope)
    await harmThroughArmor(run, to, [{ label, value: amount }], layersOf(run.world, to, null, user));
  else if (kind === "damage" || kind === "stress") lose(run, to, kind, amount);
  else if (kind === "heal" || kind === "calm") restore(run, to, kind === "heal" ? "damage" : "stress", amount);
  else if (kind === "condition") {
    afflict(run, to, scope, user === to ? undefined : user, { ...durationOf(run, step, user), once: false });
    showEnding(run, step);
  } else if (!run.endEffects(to, ({ status }) => status === scope).length)
    run.note(say("Steps.Line.nothingToCure", { name: to.name, effect: say(`Status.${scope}.name`) }));
}

/** Does those of the steps that are on `on` to one person. Bonuses come first, so that healing fills a raised maximum. */
export async function deliverTo(
  run: HorizonRun,
  payload: Payload,
  { user, to, on, sixes = 1 }: { user: Person; to: Person; on?: Step["on"]; sixes?: number },
): Promise<void> {
  if (isDead(to)) return;
  const steps = payload.steps
    .filter((step) => (!on || step.on === on) && hasKnownScope(step))
    .map((step) => (step.perSix ? { ...step, amount: step.amount * sixes } : step));
  grantBonuses(run, payload, steps.filter(isBonus), user, to);
  for (const step of steps) if (!isBonus(step)) await happen(run, payload, step, user, to);
}

/** Does the steps to each target, and then those on the user. A user who is a target gets both at once. */
export async function deliver(
  run: HorizonRun,
  payload: Payload,
  user: Person,
  targets: Person[],
  sixes = 1,
): Promise<void> {
  for (const to of targets) {
    if (to === user) await deliverTo(run, payload, { user, to, sixes });
    else await run.keepingSecret(to, () => deliverTo(run, payload, { user, to, on: "target", sixes }));
  }
  if (targets.includes(user)) return;
  await deliverTo(run, { ...payload, key: `${payload.key}:self` }, { user, to: user, on: "self", sixes });
}
