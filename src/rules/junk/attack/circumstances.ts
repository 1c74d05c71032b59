import { untilNextTurnStarts } from "../../core/durations";
import { about } from "../../core/effects";
import { modifier, type Modifier } from "../../core/modifiers";
import { choicesOf } from "../../core/plan";
import { rule } from "../../core/rule";
import { say } from "../../core/text";
import type { ActorPlan } from "../actor-plan";
import { hasTrait } from "../hands";
import { engagedWith, meleeAround } from "../melee";
import {
  altitudeOf,
  bodyOf,
  type Character,
  isCharacter,
  type JunkEntity,
  type JunkRun,
  pilotOf,
  type Weapon,
} from "../state";

const IN_MELEE = -2;
const OPENING = 2;
const INTO_MELEE = { clear: 0, careful: -2, wild: 2 };

/** How melee affects a ranged attack: the shooter may be engaged, and the target may be in a melee. */
export interface Crowding {
  engaged: boolean;
  modifiersFor: (weapon: Weapon) => Modifier[];
  /** Everyone that a wild shot may hit; empty for any other. */
  endangered: JunkEntity[];
  /** Gives adjacent enemies their bonus against the shooter. */
  expose: (run: JunkRun) => void;
}

export const NO_CROWDING: Crowding = {
  engaged: false,
  modifiersFor: () => [],
  endangered: [],
  expose: () => undefined,
};

function planIntoMelee(
  plan: ActorPlan,
  target: JunkEntity | undefined,
): { way: keyof typeof INTO_MELEE; crowd: JunkEntity[] } {
  const { world, actor } = plan;
  const fighter = target?.type === "vehicle" ? pilotOf(world, target) : target;
  const label = say("Field.intoMelee");
  if (isCharacter(fighter) && bodyOf(world, fighter).area) {
    const crowd = meleeAround(world, fighter);
    if (!crowd.length || crowd.includes(actor)) return { way: "clear", crowd: [] };
    return {
      way: plan.choose("into-melee", label, choicesOf("IntoMelee", ["careful", "wild"]))?.value ?? "careful",
      crowd,
    };
  }
  if (target?.area) return { way: "clear", crowd: [] };
  const way = plan.choose("into-melee", label, choicesOf("IntoMelee", ["clear", "careful", "wild"]))?.value ?? "clear";
  if (way !== "wild" || !target) return { way, crowd: [] };
  const others = plan.chooseOthers(
    say("Field.inThatMelee"),
    plan.characters("other").filter((each) => each !== target),
  );
  return { way, crowd: [target, ...others] };
}

function exposeTo(run: JunkRun, shooter: Character, enemy: Character | undefined): void {
  run.addEffect(shooter, {
    key: enemy ? `exposed:${enemy.ref}` : "exposed",
    label: say("Effect.exposed"),
    icon: "action/exposed",
    ...about(enemy),
    ...untilNextTurnStarts(shooter.ref),
    rules: [enemy ? rule("exposure", OPENING, "attack", "subject") : rule("exposure", OPENING, "melee")],
  });
}

/** The penalty and the exposure for shooting while an enemy is adjacent. */
export function planEngagement(plan: ActorPlan, weapons: Weapon[]): Crowding {
  const { world, actor } = plan;
  const enemies = engagedWith(world, actor);
  const engaged = bodyOf(world, actor).area ? enemies.length > 0 : plan.toggle("in-melee", say("Field.inMelee"));
  const hampered = (weapon: Weapon): boolean => engaged && !hasTrait(weapon, "pistol");
  return {
    engaged,
    modifiersFor: (weapon) => [modifier("in-melee", say("Modifier.inMelee"), hampered(weapon) ? IN_MELEE : 0)],
    endangered: [],
    expose: (run) => {
      if (!weapons.some(hampered) || plan.options.off?.includes("in-melee")) return;
      run.asCost(() => {
        for (const enemy of enemies.length ? enemies : [undefined]) exposeTo(run, actor, enemy);
      });
    },
  };
}

export function planCrowding(plan: ActorPlan, target: JunkEntity | undefined, weapons: Weapon[]): Crowding {
  const engagement = planEngagement(plan, weapons);
  const { way, crowd } = planIntoMelee(plan, target);
  const intoMelee = modifier("into-melee", say(`Modifier.into.${way}`), INTO_MELEE[way]);
  return {
    ...engagement,
    modifiersFor: (weapon) => [...engagement.modifiersFor(weapon), intoMelee],
    endangered: way === "wild" ? crowd : [],
  };
}

/** A ranged attack takes −1 across one level of altitude, and is refused across more. */
export function altitudePenalty(plan: ActorPlan, target: JunkEntity | undefined): Modifier[] {
  const levels = target ? Math.abs(altitudeOf(plan.world, target) - altitudeOf(plan.world, plan.actor)) : 0;
  if (levels > 1) plan.refuse("Refusal.altitude", { n: levels });
  return levels ? [modifier("altitude", say("Modifier.altitude"), -1)] : [];
}
