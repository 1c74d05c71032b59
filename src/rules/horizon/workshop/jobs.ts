import { count } from "../../core/changes";
import { firstThose } from "../../core/lists";
import { modifier, type Modifier } from "../../core/modifiers";
import { isInCombat } from "../../core/state";
import { say } from "../../core/text";
import { shipsWith } from "../aboard";
import { mend } from "../armor";
import { areAdjacent } from "../range-and-cover";
import { isPayer, pay, requireMoney } from "../money";
import { belongingsOf } from "../person";
import type { Action, PersonPlan, Resolver } from "../person-plan";
import { gear } from "../pool";
import type { PendingRoll } from "../rolls/pending-roll";
import { planRoll } from "../rolls/planning";
import { defineRollEffect } from "../rolls/roll-effects";
import { type HorizonEntity, type Tier, TIERS, transportsOf, WORKSHOP_STOCK } from "../state";
import { isAtLeast, partsFor, suppliesOf, workshopsOf } from "./supplies";

const BARE_HANDED = -2;

const tierLabel = (tier: Tier) => say(`Tier.${tier}`);

/** Primitive work can be done bare-handed. Better items need tools of their tier to repair, and a workshop to build. */
function meansFor(plan: PersonPlan, tier: Tier, building: boolean): Modifier[] {
  const { world, actor } = plan;
  const [best] = workshopsOf(world, actor)
    .filter(({ workshop }) => isAtLeast(workshop.tier, tier))
    .sort((a, b) => b.bonus - a.bonus);
  if (best) return [gear("workshop", best.workshop.label, best.bonus)];
  const hasTools = suppliesOf(world, actor, "tools").some((tools) => isAtLeast(tools.tier, tier));
  if (tier === "primitive") return [modifier("no-tools", say("Workshop.noTools"), hasTools ? 0 : BARE_HANDED)];
  if (building || !hasTools)
    plan.refuse(building ? "Workshop.needsWorkshop" : "Workshop.needsTools", { tier: tierLabel(tier) });
  return [];
}

/** Plans a repair or a build. It uses up one spare part, whatever the roll shows. */
function planJob(plan: PersonPlan, effect: string, tier: Tier, more: Partial<PendingRoll>): Resolver {
  const { world, actor, options } = plan;
  if (isInCombat(world, actor.ref)) plan.refuse("Ship.Refusal.inCombat");
  const modifiers = meansFor(plan, tier, effect === CRAFT);
  const stocks = partsFor(world, actor, tier).map((stock) => ({
    stock,
    label: stock.label,
    hint: say("Workshop.parts", { n: stock.left }),
    value: stock.identifier && stock.identifier === options.parts ? stock.identifier : stock.id,
  }));
  const parts = stocks.length ? plan.choose("parts", say("Workshop.partsFrom"), stocks)?.stock : undefined;
  if (!parts) plan.refuse("Workshop.noParts", { tier: tierLabel(tier) });
  const resolve = planRoll(plan, effect, { skill: "technology", title: plan.title, modifiers }, more);
  return (run) => {
    if (parts) {
      run.pay(parts.useOne);
      run.note(say("Workshop.usesPart", { from: parts.label, n: parts.left - 1 }));
    }
    return resolve(run);
  };
}

const REPAIR = defineRollEffect("repair-item", {
  success(run, sixes, _actor, _target, { target, choice }) {
    const owner = run.world.entities.get(target);
    const item = owner?.items.find(({ id }) => id === choice);
    if (item) {
      run.change({ kind: "set", ref: target, item: choice, field: "broken", value: false });
      run.note(say("Line.unjammed", { what: item.label }), "good");
    } else if (owner?.type === "transport") mend(run, owner, sixes);
    else run.note(say("Refusal.gone"));
  },
});

/** Repairs a damaged vehicle, or a broken item of the actor, the actor's ship or someone adjacent. */
export const repairItem: Action = (plan) => {
  const { world, actor, options } = plan;
  const ships = shipsWith(world, actor);
  const isNear = (other: HorizonEntity): boolean => !other.hidden && areAdjacent(world, actor, other) !== false;
  const things = [
    ...[actor, ...plan.others().filter(isNear)].flatMap(belongingsOf),
    ...ships.flatMap(({ items }) => items),
  ];
  const jobs = [
    ...things.flatMap((item) =>
      "weight" in item && item.state.broken
        ? {
            value: item.identifier && item.identifier === options.option ? item.identifier : item.id,
            label: item.label,
            tier: item.tier,
            target: item.owner,
            choice: item.id,
          }
        : [],
    ),
    ...transportsOf(world)
      .filter((vehicle) => vehicle.state.damage && isNear(vehicle))
      .map(({ ref, name, tier }) => ({ value: ref, label: name, tier, target: ref, choice: "" })),
  ].map((job) => ({ ...job, hint: tierLabel(job.tier) }));
  if (!jobs.length) return plan.impossible("Workshop.nothingBroken");
  const job = plan.choose(
    "option",
    say("Field.item"),
    firstThose(jobs, ({ target }) => target === options.target),
  );
  if (!job) return null;
  plan.subtitle = job.label;
  return planJob(plan, REPAIR, job.tier, { target: job.target, choice: job.choice });
};

const CRAFT = defineRollEffect("craft", {
  success(run, _sixes, actor, _target, { choice }) {
    const blueprint = run.world.blueprints.find(({ uuid }) => uuid === choice);
    if (!blueprint) {
      run.note(say("Refusal.gone"));
      return;
    }
    run.change({ kind: "add-item", ref: actor.ref, item: run.chance.newId(), from: blueprint.uuid });
    run.note(say("Workshop.builds", { name: actor.name, item: blueprint.label }), "good");
  },
});

export const craft: Action = (plan) => {
  const { world, options } = plan;
  const wanted = world.blueprints.find(
    ({ uuid, identifier }) => options.option && [uuid, identifier].includes(options.option),
  );
  if (wanted?.tier === "advanced") return plan.impossible("Workshop.tooAdvanced", { what: wanted.label });
  const known = world.blueprints.filter(({ tier }) => tier !== "advanced");
  const blueprint = wanted ?? (options.option ? undefined : known[0]);
  const choices = known.map(({ uuid, label, tier }) => ({
    value: uuid,
    label: say("Ship.troubleAt", { what: label, where: say("Workshop.tierTag", { tier: say(`Tier.${tier}`) }) }),
  }));
  plan.fields.push({ kind: "select", name: "option", label: say("Field.item"), choices, value: blueprint?.uuid ?? "" });
  if (!blueprint) return options.option ? plan.unknown(options.option) : plan.impossible("Refusal.noItem");
  plan.subtitle = blueprint.label;
  return planJob(plan, CRAFT, TIERS.find((tier) => tier === blueprint.tier) ?? "ordinary", { choice: blueprint.uuid });
};

/** The workshop's owner pays: the person, or the ship that it is fitted to. */
export const restock: Action = (plan) => {
  const { world, actor } = plan;
  const workshops = workshopsOf(world, actor).map(({ workshop }) => workshop);
  if (!workshops.length) return plan.impossible("Workshop.none", { name: actor.name });
  const workshop = plan.chooseItem(
    "with",
    say("Workshop.workshop"),
    firstThose(workshops, ({ state }) => state.parts < WORKSHOP_STOCK),
    ({ restock: n }) => say("Money.price", { n }),
  );
  const payer = world.entities.get(workshop?.owner ?? "");
  if (!workshop || !isPayer(payer)) return null;
  if (workshop.state.parts >= WORKSHOP_STOCK) plan.impossible("Workshop.stocked", { what: workshop.label });
  requireMoney(plan, payer, workshop.restock);
  plan.immediate = true;
  return (run) => {
    pay(run, payer, workshop.restock);
    run.change(count(workshop, "parts", WORKSHOP_STOCK - workshop.state.parts));
    run.show({ text: workshop.label, verdict: say("Workshop.parts", { n: WORKSHOP_STOCK }), tone: "good" });
  };
};
