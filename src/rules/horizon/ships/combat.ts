// What the five posts do in their phases.
import { effectsKeyed } from "../../core/effects";
import { nameSquare } from "../../core/geometry";
import { firstThose } from "../../core/lists";
import { modifier } from "../../core/modifiers";
import { sum } from "../../core/odds";
import { choicesOf } from "../../core/plan";
import { measure } from "../../core/state";
import { addTally, setTally } from "../../core/tallies";
import { say } from "../../core/text";
import { checkWishes } from "../actions/attack";
import { meanDamage } from "../odds";
import { gear, MOST_DICE } from "../pool";
import type { Attack } from "../rolls/pending-roll";
import { energyCost, energyFor, isShared, outputOf, sharedMark, shareMark, spentBy, SUPPLIED } from "./energy";
import { isDone, passedMark, postLabel } from "./phases";
import { CRITICAL, FAILURE, outageOf, type Ship, statOf, troublesOf, weaponsOf, wearOn } from "./ship";
import { ORDERS, type PostAction, type ShipPlan } from "./ship-plan";

const NO_LOCK = -2;
const STEPS_SHOWN = 6;

export const orders: PostAction = (plan) => {
  const choices = Object.keys(ORDERS).map((value) => ({
    value,
    label: say(`Ship.Order.${value}.name`),
    hint: say(`Ship.Order.${value}.hint`),
  }));
  const choice = plan.choose("option", say("Ship.Field.order"), choices, "attack")?.value ?? "attack";
  plan.takePhase();
  return plan.roll({ skill: "command" }, { choice });
};

/** Each post is first offered what its action costs, the cheapest first, for as long as the energy lasts. */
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
      setTally(ship, sharedMark(world), 1),
      ...shares.map(({ post, n }) => setTally(ship, shareMark(world, post), n)),
    );
    for (const { post, n } of [...shares, { post: "engineer" as const, n: total - given }])
      run.show({ text: postLabel(post), verdict: say("Ship.energyCost", { n }), tone: "" });
  };
};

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
  return plan.roll({ skill: "technology", modifiers: [extra] }, { choice });
};

export const overload: PostAction = (plan) => {
  if (!plan.inCombat) return plan.impossible("Ship.Refusal.notInCombat", { name: plan.ship.name });
  return plan.roll({ skill: "technology", modifiers: [plan.takePhase()] });
};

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
  return plan.roll({ skill: skill?.value ?? "technology" }, { choice });
};

const handling = (plan: ShipPlan) => [
  modifier("maneuverability", say("Ship.Stat.maneuverability"), plan.ship.base.maneuverability),
  ...plan.troubles("maneuverability"),
  plan.takePhase(),
];

export const steer: PostAction = (plan) => {
  const { area } = plan.ship;
  const to = area ? plan.square(say("Ship.Field.headFor"), area, STEPS_SHOWN) : undefined;
  return plan.roll({ skill: "pilot", modifiers: handling(plan) }, { choice: nameSquare(to) });
};

export const evade: PostAction = (plan) => plan.roll({ skill: "pilot", modifiers: handling(plan) });

const lockOf = (ship: Ship, target: Ship) => effectsKeyed(ship, "lock").find(({ subject }) => subject === target.ref);

export const lock: PostAction = (plan) => {
  const target = plan.chooseShip();
  const extra = plan.takePhase();
  if (!target) return null;
  const signature = modifier("signature", say("Ship.Modifier.signature"), statOf(target, "signature"));
  return plan.roll({ skill: "data-djinn", modifiers: [signature, extra] });
};

export const breakLock: PostAction = (plan) => {
  const { ship } = plan;
  const hunters = plan.otherShips().filter((each) => lockOf(each, ship));
  if (!hunters.length) return plan.impossible("Ship.Refusal.notLocked", { name: ship.name });
  // A lock is felt even when the ship that holds it can't be seen.
  const hunter =
    plan.chooseShip(
      hunters,
      hunters.some(({ hidden }) => !hidden),
    ) ?? hunters[0];
  if (!hunter || !hunters.includes(hunter)) return plan.impossible("Ship.Refusal.notLocked", { name: ship.name });
  return plan.roll({ skill: "data-djinn", modifiers: [plan.takePhase()] }, { target: hunter.ref });
};

export const fire: PostAction = (plan) => {
  const { ship } = plan;
  const target = plan.chooseShip();
  if (!weaponsOf(ship).length) return plan.impossible("Ship.Refusal.unarmed", { name: ship.name });
  const apart = Math.ceil(measure(plan.world, ship.area, target?.area ?? null) ?? 0);
  const reaching = firstThose(weaponsOf(ship), ({ range }) => range >= apart);
  const weapons = firstThose(reaching, ({ id }) => !outageOf(ship, id));
  const weapon = plan.chooseItem("with", say("Field.weapon"), weapons);
  const steps = target && plan.stepsTo(target);
  const extra = plan.takePhase();
  if (!weapon || !target) return null;
  const { id, label, img, bonus, damage, crit, range } = weapon;
  Object.assign(plan, { title: label, icon: img });
  const outage = outageOf(ship, id);
  if (outage) plan.refuse("Refusal.forbidden", { cause: outage.label });
  if ((steps ?? 0) > range) plan.refuse("Ship.Refusal.outOfRange", { what: label, n: range });
  const locked = lockOf(ship, target);
  const modifiers = [
    gear("weapon", label, bonus),
    locked
      ? modifier("lock", locked.label, Number(locked.data.sixes))
      : modifier("no-lock", say("Ship.Modifier.noLock"), NO_LOCK),
    ...effectsKeyed(target, "evading").map(({ data }) =>
      modifier("evading", say("Ship.Modifier.evading"), -Number(data.sixes)),
    ),
    modifier("wear", say("Ship.Modifier.wear"), wearOn(ship, weapon)),
    extra,
  ];
  const attack: Attack = {
    weapon: { id, label, damage, crit },
    against: "ship",
    melee: false,
    automatic: false,
    shelter: null,
    defense: null,
    passed: null,
    struck: [],
  };
  checkWishes(plan, attack, undefined);
  const resolve = plan.roll({ skill: "ranged-combat", modifiers }, { attack });
  plan.expectedDamage = meanDamage(Math.min(MOST_DICE, plan.dice), damage, statOf(target, "armor"));
  return resolve;
};

export const pass: PostAction = (plan) => {
  const { world, ship, post } = plan;
  if (!plan.inCombat) return plan.impossible("Ship.Refusal.notInCombat", { name: ship.name });
  if (isDone(world, ship, post)) plan.impossible("Ship.Refusal.acted", { post: postLabel(post) });
  return (run) => {
    run.pay(addTally(ship, passedMark(world, post)));
    run.note(say("Ship.Line.passes", { name: plan.actor.name }));
  };
};
