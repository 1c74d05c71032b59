import { set } from "../../../core/changes";
import { forRounds } from "../../../core/durations";
import { modifier } from "../../../core/modifiers";
import { sum } from "../../../core/odds";
import { choicesOf } from "../../../core/plan";
import type { Ref } from "../../../core/state";
import { addTally, defineTally, tally, type TallyKey } from "../../../core/tallies";
import { say } from "../../../core/text";
import { chooseStat } from "../../actions/tactics";
import type { ActorPlan, Resolver } from "../../actor-plan";
import { flat, heal, wound } from "../../harm";
import {
  type Character,
  charactersOf,
  entitiesOf,
  isCharacter,
  isWeapon,
  type JunkEntity,
  type JunkRun,
  type Talent,
  type Vehicle,
} from "../../state";
import { isCritical, isDead, statLabel } from "../../stats";
import { rollTest } from "../../tests";
import { deliverToTarget, endNamed, lostStats, restorePoint } from "../deliver";
import type { Invocation } from "../invocation";
import { effectOf } from "../lasting";
import { keyOf } from "../passives";
import type { Special } from "../usage";

const TREATMENTS = ["hits", "critical", "stat"] as const;

/** Set for the kind of treatment that was tried on the patient first. */
const FIRST_TREATMENT = {
  hits: defineTally<[patient: Ref]>("first-treatment:hits", "battle"),
  critical: defineTally<[patient: Ref]>("first-treatment:critical", "battle"),
  stat: defineTally<[patient: Ref]>("first-treatment:stat", "battle"),
};

const TREATMENT_PENALTY = defineTally<[patient: Ref]>("treatment-penalty", "battle");

export const medicine: Special = {
  prepare(usage) {
    const { plan, invocation } = usage;
    const [patient] = usage.victims;
    if (!isCharacter(patient)) return;
    const treatment =
      plan.choose("option", say("Field.treatment"), choicesOf("Treatment", TREATMENTS))?.value ?? "hits";
    const lost = lostStats(patient);
    const stat = treatment === "stat" && lost.length ? chooseStat(plan, patient.side, lost) : "";
    const ails = {
      hits: patient.state.wounds > 0,
      stat: lost.length > 0,
      critical: isCritical(patient) || patient.effects.some((e) => e.group === "critical"),
    };
    if (!ails[treatment]) plan.refuse("Refusal.nothingToTreat", { name: patient.name });

    // The tallies are kept on each medic, so that a failed try changes only the medic and needs no Apply.
    const ofAll = (key: TallyKey): number => sum(charactersOf(plan.world).map((medic) => tally(medic, key)));
    const first = TREATMENTS.find((each) => ofAll(FIRST_TREATMENT[each].key(patient.ref)));
    const added = !first ? 0 : first === treatment ? 2 : 1;
    usage.modifiers.push(
      modifier("treated", say("Modifier.treated"), -(ofAll(TREATMENT_PENALTY.key(patient.ref)) + added)),
    );

    usage.finish = (run, { success }) => {
      const counted = first ? TREATMENT_PENALTY : FIRST_TREATMENT[treatment];
      run.pay(addTally(plan.actor, counted.key(patient.ref), added || 1));
      if (!success) return;
      if (treatment === "hits") heal(run, patient, flat(invocation.values.P, statLabel("presence", plan.actor.side)));
      if (treatment === "stat") restorePoint(run, patient, stat);
      if (treatment !== "critical") return;
      endNamed(run, patient, "critical", 1);
      if (isCritical(patient)) heal(run, patient, flat(1));
    };
  },
};

function noteRecentHealing(run: JunkRun, invocation: Invocation, patient: JunkEntity): void {
  const lasts = forRounds(run.world, invocation.user, invocation.rounds);
  run.addEffect(patient, {
    ...effectOf(run.world, invocation),
    ...lasts,
    subject: "",
    subjectName: "",
    note: say("Effect.recentlyHealed"),
  });
}

export const healer: Special = {
  prepare(usage) {
    const { plan, invocation, victims } = usage;
    const [patient] = victims;
    if (!patient) return;
    if (patient.effects.some(({ key, source }) => key === invocation.key && source === plan.actor.ref)) {
      usage.resist = "presence";
      plan.notes.push(say("Note.healedTooSoon", { name: patient.name }));
    } else usage.finish = (run, { success }) => (success ? noteRecentHealing(run, invocation, patient) : undefined);
  },
  async resisted(run, invocation, patient, passed) {
    if (!passed) {
      wound(run, patient, patient.name, flat(invocation.values.P, invocation.label));
      return;
    }
    await deliverToTarget(run, invocation, patient);
    noteRecentHealing(run, invocation, patient);
  },
};

type Job = (run: JunkRun, margin: number) => void;

function jobOnVehicle(plan: ActorPlan, vehicle: Vehicle): { job: Job; sabotage: boolean } {
  const usual = vehicle.state.jammed ? "unjam" : "mend";
  const task =
    plan.choose("option", say("Field.job"), choicesOf("Job", ["mend", "unjam", "sabotage"]), usual)?.value ?? usual;
  const jammedGuns = vehicle.items.filter(isWeapon).filter(({ state }) => state.jammed);
  const needed = {
    mend: vehicle.state.wounds > 0,
    unjam: vehicle.state.jammed || jammedGuns.length > 0,
    sabotage: !vehicle.state.jammed,
  };
  if (!needed[task]) plan.refuse("Refusal.nothingToRepair", { name: vehicle.name });
  if (isDead(vehicle)) plan.refuse("Refusal.wrecked", { name: vehicle.name });
  const job: Job = (run, margin) => {
    if (task === "mend")
      return heal(run, vehicle, {
        terms: [
          { label: say("Term.margin"), value: margin },
          { label: "", value: 1 },
        ],
        total: margin + 1,
      });
    run.change(
      set(vehicle, "jammed", task === "sabotage"),
      ...(task === "unjam" ? jammedGuns.map((gun) => set(gun, "jammed", false)) : []),
    );
    run.note(say(task === "sabotage" ? "Line.jammed" : "Line.unjammed", { what: vehicle.name }));
  };
  return { job, sabotage: task === "sabotage" };
}

function jobOnWeapon(plan: ActorPlan, owner: Character): Job | undefined {
  const weapons = owner.items.filter(isWeapon).sort((a, b) => Number(b.state.jammed) - Number(a.state.jammed));
  const weapon = plan.chooseItem("option", say("Field.weapon"), weapons);
  if (!weapon) return undefined;
  if (!weapon.state.jammed) plan.refuse("Refusal.nothingToRepair", { name: weapon.label });
  return (run) => {
    run.change(set(weapon, "jammed", false));
    run.note(say("Line.unjammed", { what: weapon.label }), "good");
  };
}

function planRepair(plan: ActorPlan, talent: Talent): Resolver | null {
  const { world, actor } = plan;
  const candidates = entitiesOf(world).filter(({ type }) => type !== "cover");
  const target = plan.chooseEntity(
    "target",
    say("Field.target"),
    candidates,
    world.entities.get(actor.state.aboard) ?? actor,
  );
  if (!target) return plan.need("Refusal.needTarget");
  if (target.type === "cover") return plan.impossible("Refusal.nothingToRepair", { name: target.name });
  plan.requireAdjacent(target);
  const { job, sabotage } =
    target.type === "vehicle" ? jobOnVehicle(plan, target) : { job: jobOnWeapon(plan, target), sabotage: false };
  const touch =
    sabotage &&
    plan.test({
      title: say("Action.attack.name"),
      stat: "combat",
      tags: ["ability", "attack", "melee", "harm"],
      aimedAt: target,
    });
  const test = plan.test({ title: talent.label, stat: "endurance", tags: ["ability", keyOf(talent)] });
  if (!job) return null;
  return async (run) => {
    if (touch && !(await rollTest(run, touch)).success) return;
    const { success, margin } = await rollTest(run, test, touch ? "rider" : "check");
    if (success) job(run, margin);
  };
}

export const repair: Special = { instead: planRepair };
