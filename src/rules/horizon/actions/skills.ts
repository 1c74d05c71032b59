import { causedBy, effectsKeyed } from "../../core/effects";
import { firstThose } from "../../core/lists";
import { modifier, type Modifier } from "../../core/modifiers";
import { choicesOf } from "../../core/plan";
import { rule } from "../../core/rule";
import { areEnemies } from "../../core/state";
import { say } from "../../core/text";
import { AP, spendDarkness } from "../budget";
import { bandBetween } from "../field";
import { healthOf, maxHealth, skillLabel, whatFells, whatStopsRolls } from "../person";
import type { Action, PersonPlan, Resolver } from "../person-plan";
import { type PoolSpec, preparePool } from "../pool";
import { beginRoll } from "../rolls/flow";
import { type PendingRoll, pendingRollOf } from "../rolls/pending-roll";
import { ICONS, type Person, type Skill, SKILL_IDS, SKILLS } from "../state";

const MOST_HELPERS = 3;

export function planRoll(plan: PersonPlan, deed: string, spec: PoolSpec, more: Partial<PendingRoll> = {}): Resolver {
  const course = pendingRollOf(plan, deed, plan.pool(spec), more);
  return (run) => beginRoll(run, plan.actor, course);
}

/** Each of the other side's sixes cancels one. Someone who can't roll doesn't oppose. */
export function planOpposed(
  plan: PersonPlan,
  deed: string,
  spec: PoolSpec,
  other: Person | undefined,
  skill: Skill,
): Resolver {
  const title = [other?.name ?? "", skillLabel(skill)];
  const untrained = !!other && SKILLS[skill].advanced && !other.skills[skill];
  const opposition =
    other && !untrained && !whatStopsRolls(other) ? preparePool(plan.world, other, { skill, title }) : null;
  if (other && !opposition)
    plan.notes.push(say("Horizon.Note.unopposed", { name: other.name, skill: skillLabel(skill) }));
  if (other === plan.actor) plan.refuse("Refusal.not.other");
  return planRoll(plan, deed, { ...spec, aimedAt: other, against: opposition?.size }, { opposition });
}

const UNOPPOSED = "none";

/** The skill that the other side rolls. Without a `usual` one, the roll is unopposed until one is picked. */
function chooseOpposition<Usual extends Skill | undefined>(plan: PersonPlan, usual: Usual): Skill | Usual {
  const wanted = plan.options.against;
  const named = SKILL_IDS.find((id) => id === wanted);
  const skill = named ?? usual;
  if (wanted && wanted !== UNOPPOSED && wanted !== skill) plan.unknown(wanted);
  const none = usual ? [] : [{ value: UNOPPOSED, label: say("Horizon.Field.unopposed") }];
  plan.fields.push({
    kind: "select",
    name: "against",
    label: say("Horizon.Field.against"),
    choices: [...none, ...choicesOf("Skill", SKILL_IDS)],
    value: skill ?? UNOPPOSED,
  });
  return named ?? usual;
}

const FOR = ["outnumber", "costless", "wounded", "helped", "convincing"] as const;
const AGAINST = ["outnumbered", "costly", "nothing-to-gain", "misunderstanding", "distant"] as const;

function manipulation(plan: PersonPlan): Resolver {
  const { world, actor } = plan;
  const other = plan.choosePerson();
  const against = chooseOpposition(plan, "manipulation");
  const evident = [
    ...(other && healthOf(other) < maxHealth(other) ? (["wounded"] as const) : []),
    ...(other && (bandBetween(world, actor, other) ?? "close") !== "close" ? (["distant"] as const) : []),
  ];
  const factors = plan.tick(say("Horizon.Field.factors"), "Horizon.Factor", [...FOR, ...AGAINST], evident);
  const modifiers = [
    ...factors.map((id) => modifier(id, say(`Horizon.Factor.${id}`), FOR.some((each) => each === id) ? 1 : -1)),
    modifier("reputation", say("Label.reputation"), other ? actor.reputation - other.reputation : 0),
  ];
  return planOpposed(plan, "manipulation", { skill: "manipulation", modifiers }, other, against);
}

export const command: Action = (plan) => {
  const { actor, options } = plan;
  plan.spend(AP.normal);
  const candidates = plan.others();
  const friends = candidates.filter((each) => !areEnemies(actor, each));
  // A foe who is still targeted from the last shot is no follower, if there is anyone else to follow.
  const named = (friends.length ? friends : candidates).filter(({ ref }) => ref === options.target);
  const usual = named.length ? named : friends;
  const others = plan.chooseOthers(say("Horizon.Field.followers"), candidates, usual).map(({ ref }) => ref);
  return planRoll(plan, "command", { skill: "command" }, { others });
};

export const roll: Action = (plan) => {
  const skill = plan.chooseSkill();
  plan.title = skillLabel(skill);
  if (skill === "manipulation") return manipulation(plan);
  if (skill === "infiltration")
    return planOpposed(plan, skill, { skill }, plan.choosePerson(), chooseOpposition(plan, "observation"));
  const against = chooseOpposition(plan, undefined);
  if (!against) return skill === "command" ? command(plan) : planRoll(plan, skill, { skill });
  const other = plan.choosePerson();
  if (!other) plan.need("Refusal.needTarget");
  // A contest only names its winner: it gives no order, and finds no shelter.
  return planOpposed(plan, "contest", { skill }, other, against);
};

export const SNEAKING = { close: -2, short: 0, long: 2, extreme: 4 };
const AMBUSH = 2;

export const sneak: Action = (plan) => {
  const victim = plan.choosePerson();
  const bands = choicesOf("Band", ["close", "short", "long", "extreme"]);
  const band = plan.choose("band", say("Horizon.Field.howNear"), bands, "short")?.value ?? "short";
  const ambush = plan.tick(say("Horizon.Field.circumstances"), "Horizon.Circumstance", ["ambush"]).length > 0;
  const modifiers: Modifier[] = [
    modifier("band", say(`Band.${band}`), SNEAKING[band]),
    modifier("ambush", say("Horizon.Circumstance.ambush"), ambush ? AMBUSH : 0),
  ];
  return planOpposed(plan, "sneak", { skill: "infiltration", modifiers }, victim, "observation");
};

export const help: Action = (plan) => {
  const { actor } = plan;
  const friend = plan.choosePerson();
  const skill = plan.chooseSkill(firstThose(SKILL_IDS, (id) => actor.skills[id] > 0));
  plan.spend(plan.toggle("full", say("Horizon.Field.slowHelp")) ? AP.slow : AP.normal);
  if (!actor.skills[skill]) plan.refuse("Horizon.Refusal.untrained", { skill: skillLabel(skill) });
  if (whatStopsRolls(actor) === "breakdown") plan.refuse("Refusal.forbidden", { cause: say("Status.breakdown.name") });
  if (!friend) return plan.need("Refusal.needTarget");
  if (friend === actor) plan.refuse("Refusal.not.other");
  const helpers = effectsKeyed(friend, "help").filter(({ rules }) => rules[0]?.scope === skill);
  if (helpers.some(({ source }) => source === actor.ref)) plan.refuse("Horizon.Refusal.helpingAlready");
  else if (helpers.length >= MOST_HELPERS) plan.refuse("Horizon.Refusal.tooManyHelpers", { most: MOST_HELPERS });
  plan.immediate = true;
  return (run) => {
    const draft = {
      key: "help",
      label: [plan.title, actor.name],
      icon: plan.icon,
      once: true,
      stacks: true,
      ...causedBy(actor),
    };
    run.showEffect(friend, run.addEffect(friend, { ...draft, until: "battle", rules: [rule("bonus", 1, skill)] }));
  };
};

/** It stands until he prays to another Icon. */
export const prepare: Action = (plan) => {
  const icon = plan.choose("option", say("Horizon.Field.icon"), choicesOf("IconName", ICONS))?.value ?? ICONS[0];
  const dice = plan.toggle("full", say("Horizon.Field.chapel")) ? 2 : 1;
  const felled = whatFells(plan.actor);
  if (felled) plan.refuse("Refusal.forbidden", { cause: say(`Status.${felled}.name`) });
  if (plan.actor.npc) plan.refuse("Horizon.Refusal.npcPrayer");
  return (run) => {
    const note = say("Horizon.Effect.prepared", { icon: say(`Icon.${icon}`), n: dice });
    run.showEffect(
      plan.actor,
      run.addEffect(plan.actor, { key: "prepared", label: plan.title, icon: plan.icon, note, data: { icon, dice } }),
    );
  };
};

/** A player's power feeds the Darkness, and an NPC's is paid for from it. */
export const mysticPower: Action = (plan) => {
  const { world, actor } = plan;
  plan.spend(AP.slow);
  const power = plan.chooseItem(
    "power",
    say("Field.power"),
    actor.items.filter((item) => item.type === "mystic"),
  );
  if (power?.type !== "mystic") return null;
  Object.assign(plan, { title: power.label, icon: power.img });
  plan.notes.push(power.description);
  if (actor.npc && world.darkness < power.darkness)
    plan.impossible("Horizon.Refusal.noDarkness", { cost: power.darkness, left: world.darkness });
  const resolve = planRoll(plan, "mystic-power", { skill: "mystic-powers" });
  return (run) => {
    run.asCost(() =>
      spendDarkness(run, actor.ref, actor.npc ? power.darkness : -power.darkness, [actor.name, power.label]),
    );
    run.note(power.description);
    return resolve(run);
  };
};
