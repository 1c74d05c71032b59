import { granted, ownRules } from "../conditions/active-rules";
import { count } from "../core/changes";
import { fixedPart, readFormula } from "../core/formula";
import type { Term } from "../core/outcome";
import { defineReckoning } from "../core/reckonings";
import { totalOfDice } from "../core/run";
import type { Ref } from "../core/state";
import { say, type Text } from "../core/text";
import { healthOf, maxHealth, maxMind, mindOf } from "./person";
import { type HorizonRun, type Person, personAt, type Skill, SKILLS } from "./state";

export type Track = "damage" | "stress";

export const fullOf = (person: Person, track: Track): number => (track === "damage" ? maxHealth : maxMind)(person);
export const leftOf = (person: Person, track: Track): number => (track === "damage" ? healthOf : mindOf)(person);

/** Takes health or mind. The aftermath removes any excess over the victim's maximum. */
export function lose(
  run: HorizonRun,
  victim: Person,
  track: Track,
  n: number,
  text: Text = victim.name,
  terms?: Term[],
): void {
  const verdict = say(n > 0 ? `Horizon.Verdict.${track}` : "Verdict.unharmed", { n });
  run.show({ text, ...(terms ? { terms, total: n } : {}), verdict, tone: n > 0 ? "harm" : "" });
  run.change(count(victim, track, n));
}

export interface Recovery {
  patient: Ref;
  track: Track;
  most: number;
  /** First aid helps only at 0, and rest only above it. */
  by: "first-aid" | "rest" | "";
}

export const RECOVERY = defineReckoning<Recovery>("restore");

export function restore(run: HorizonRun, patient: Person, track: Track, most: number, by: Recovery["by"] = ""): void {
  const recovery: Recovery = { patient: patient.ref, track, most, by };
  RECOVERY.record(run, recovery, () => {
    const left = leftOf(patient, track);
    if (by === "first-aid" && left) run.note(say("Horizon.Refusal.notAtZero", { name: patient.name }));
    else regain(run, patient, track, by === "rest" && !left ? 0 : most);
  });
}

function regain(run: HorizonRun, patient: Person, track: Track, most: number): void {
  const n = Math.min(most, fullOf(patient, track) - leftOf(patient, track));
  // Count from the points left, since the sheet may show more points lost than the maximum.
  run.change(count(patient, track, fullOf(patient, track) - leftOf(patient, track) - n - patient.state[track]));
  run.show({ text: patient.name, verdict: say(`Horizon.Verdict.restored.${track}`, { n }), tone: "good" });
}

const STRENUOUS: Skill[] = ["force", "dexterity", "melee-combat"];

/** Records a physical roll for bleeding, and deals the damage of injuries that tear open on exertion. */
export function strain(run: HorizonRun, roller: Person, skill: Skill): void {
  const { attribute } = SKILLS[skill];
  if (attribute === "strength" || attribute === "agility") run.exerted.add(roller.ref);
  for (const { kind, scope, label } of STRENUOUS.includes(skill) ? ownRules(roller) : []) {
    if (kind === "grant" && scope === "exertion") lose(run, roller, "damage", 1, [roller.name, label]);
  }
}

/** Deals bleeding damage to those who exerted themselves, once an action. `done` lists who has bled for it already. */
export async function bleed(run: HorizonRun, actor: Ref, done: Ref[] = []): Promise<void> {
  for (const ref of run.exerted) {
    const bleeder = personAt(run.world, ref);
    if (!bleeder || done.includes(ref) || !granted(bleeder, "bleeds")) continue;
    done.push(ref);
    const formula = readFormula(run.world.settings.horizonBleeding);
    let loss = fixedPart(formula, { C: 0, E: 0, P: 0, X: 0, K: 0 });
    for (const { count: dice, faces } of formula.dice) loss += totalOfDice(await run.roll("bleed", dice, faces));
    const suffer = (): void =>
      lose(run, bleeder, "damage", Math.max(0, loss), say("Line.bleeds", { name: bleeder.name }));
    if (ref === actor) run.asCost(suffer);
    else suffer();
  }
  run.exerted.clear();
}
