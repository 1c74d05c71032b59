import type { Reckoning } from "../core/outcome";
import { Foiled, Stale } from "../core/ruleset";
import type { Ref } from "../core/state";
import { say } from "../core/text";
import { type Recovery, restore } from "./harm";
import { armsOf, isDead } from "./person";
import { type HorizonRun, personAt } from "./state";

/** The GM may pay to jam a weapon for as long as its card waits. */
function requireUnjammed({ world }: HorizonRun, { actor, weapon }: { actor: Ref; weapon: string }): void {
  const shooter = personAt(world, actor);
  if (shooter && armsOf(shooter).some(({ id, state }) => id === weapon && state.jammed))
    throw new Foiled(say("Horizon.Line.misfired"));
}

function requireAlive({ world }: HorizonRun, patient: Ref): void {
  const person = personAt(world, patient);
  if (person && isDead(person)) throw new Stale(say("Refusal.dead", { name: person.name }));
}

function restoreAgain(run: HorizonRun, { patient, track, most, by }: Recovery): void {
  const person = personAt(run.world, patient);
  if (by) requireAlive(run, patient);
  if (person) restore(run, person, track, most, by);
}

export function reckon(run: HorizonRun, { kind, data }: Reckoning): void {
  if (kind === "restore") restoreAgain(run, data as Recovery);
  else if (kind === "alive") requireAlive(run, data as Ref);
  else requireUnjammed(run, data as Parameters<typeof requireUnjammed>[1]);
}
