import { sum } from "../../../core/odds";
import { choicesOf } from "../../../core/plan";
import { addTally, setTally } from "../../../core/tallies";
import { say } from "../../../core/text";
import { harm, mend } from "../../armor";
import {
  ENERGY_SHARE,
  ENERGY_SHARED,
  energyCost,
  energyFor,
  isShared,
  outputOf,
  OVERLOAD,
  spentBy,
  SUPPLIED,
} from "../energy";
import { postLabel } from "../phases";
import { defineShipRollEffect } from "../roll-effects";
import { CRITICAL, FAILURE, troublesOf } from "../ship";
import type { PostAction } from "../ship-plan";
import { sealBreach } from "../vacuum";

/** By default each post gets what its action costs, starting with the gunner, for as long as the energy lasts. */
export const shareEnergy: PostAction = (plan) => {
  const { world, ship } = plan;
  if (!plan.inCombat) return plan.impossible("Ship.Refusal.notInCombat", { name: ship.name });
  plan.requireMoment(true);
  const total = Math.max(0, outputOf(world, ship) - spentBy(world, ship, "engineer"));
  const usual = new Map<string, number>();
  for (const post of SUPPLIED.toReversed()) {
    const wanted = isShared(world, ship)
      ? energyFor(world, ship, post) + spentBy(world, ship, post)
      : energyCost(ship, post);
    usual.set(post, ship.crew[post] && sum([...usual.values()]) + wanted <= total ? wanted : 0);
  }
  const shares = SUPPLIED.map((post) => {
    const label = say("Ship.Field.share", { post: postLabel(post), n: energyCost(ship, post) });
    return { post, n: plan.number(post, label, usual.get(post)) ?? 0 };
  });
  const given = sum(shares.map(({ n }) => n));
  if (shares.some(({ n }) => n < 0)) plan.impossible("Refusal.badAmount", { most: total });
  else if (given > total) plan.impossible("Ship.Refusal.noEnergy", { cost: given, left: total });
  else plan.notes.push(say("Ship.Note.shared", { total, n: total - given }));
  return (run) => {
    run.pay(
      setTally(ship, ENERGY_SHARED.key(world), 1),
      ...shares.map(({ post, n }) => setTally(ship, ENERGY_SHARE.key(world, post), n)),
    );
    for (const { post, n } of [...shares, { post: "engineer" as const, n: total - given }])
      run.show({ text: postLabel(post), verdict: say("Ship.energyCost", { n }), tone: "" });
  };
};

const REPAIR_SHIP = defineShipRollEffect("repair-ship", {
  success(run, sixes, ship, { choice }) {
    if (choice === "hull") {
      mend(run, ship, sixes);
      return;
    }
    const fault = troublesOf(ship, CRITICAL).find(({ id, key }) => id === choice || key === choice);
    run.endEffects(ship, (effect) => effect === fault);
    if (fault) sealBreach(run, fault.id);
  },
});

/** Between fights a repair needs no energy, or a dead reactor could never be mended. */
export const repairShip: PostAction = (plan) => {
  const { ship } = plan;
  const jobs = [
    ...(ship.state.damage ? [{ value: "hull", label: say("Ship.Stat.hull") }] : []),
    ...troublesOf(ship, CRITICAL).map(({ id, key, label }) => ({
      value: plan.options.option === key ? key : id,
      label,
    })),
  ];
  if (!jobs.length) return plan.impossible("Ship.Refusal.nothingBroken", { name: ship.name });
  const choice = plan.choose("option", say("Field.job"), jobs)?.value ?? "";
  const extra = plan.takePhase(plan.inCombat ? undefined : 0);
  return plan.roll(REPAIR_SHIP, { skill: "technology", modifiers: [extra] }, { choice });
};

const OVERLOAD_REACTOR = defineShipRollEffect("overload", {
  success(run, sixes, ship) {
    run.change(addTally(ship, OVERLOAD.key(run.world), sixes));
    run.note(say("Ship.Line.overloaded", { n: sixes }), "good");
    harm(run, ship, sixes);
  },
});

export const overload: PostAction = (plan) => {
  if (!plan.inCombat) return plan.impossible("Ship.Refusal.notInCombat", { name: plan.ship.name });
  return plan.roll(OVERLOAD_REACTOR, { skill: "technology", modifiers: [plan.takePhase()] });
};

const RESTART_SYSTEM = defineShipRollEffect("restart-system", {
  success: (run, _sixes, ship, { choice }) => void run.endEffects(ship, ({ id }) => id === choice),
});

export const restartSystem: PostAction = (plan) => {
  const { ship, actor, options } = plan;
  const failures = troublesOf(ship, FAILURE).map(({ id, label }) => ({ value: id, label }));
  if (!failures.length) return plan.impossible("Ship.Refusal.nothingBroken", { name: ship.name });
  const choice = plan.choose("option", say("Ship.Field.system"), failures)?.value ?? "";
  const best = options.skill ?? (actor.skills["data-djinn"] > actor.skills.technology ? "data-djinn" : "technology");
  const skill = plan.choose(
    "skill",
    say("Horizon.Field.skill"),
    choicesOf("Skill", ["technology", "data-djinn"]),
    best,
  );
  plan.takePhase(0);
  return plan.roll(RESTART_SYSTEM, { skill: skill?.value ?? "technology" }, { choice });
};
