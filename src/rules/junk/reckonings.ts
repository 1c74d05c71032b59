import type { Reckoning } from "../core/outcome";
import { Stale } from "../core/ruleset";
import { say } from "../core/text";
import { type Hit, type Interception, pastDefenses } from "./attack/hits";
import { landHit, type Landing } from "./attack/landing";
import { heal, type Healing } from "./harm";
import type { JunkRun } from "./state";
import { isDead } from "./stats";

async function interceptAgain(run: JunkRun, interception: Interception): Promise<Hit | null> {
  const victim = run.world.entities.get(interception.victim);
  const hit = victim ? await pastDefenses(run, victim, interception) : null;
  // The fan that would have taken it is gone, and the card has no landing for it.
  if (victim && hit && interception.decoyed) landHit(run, victim, { ...interception, hit, extras: [] });
  return hit;
}

function landAgain(run: JunkRun, landing: Landing, earlier: Map<string, unknown>): void {
  const victim = run.world.entities.get(landing.victim);
  const { past = "" } = landing.hit;
  const hit = earlier.has(past) ? (earlier.get(past) as Hit | null) : landing.hit;
  if (victim && hit) landHit(run, victim, { ...landing, hit });
}

function healAgain(run: JunkRun, healing: Healing): void {
  const patient = run.world.entities.get(healing.patient);
  if (!patient || patient.type === "cover") return;
  if (isDead(patient) && !healing.wasDead) throw new Stale(say("Refusal.dead", { name: patient.name }));
  heal(run, patient, healing);
}

export function reckon(run: JunkRun, { kind, data }: Reckoning, earlier: Map<string, unknown>): unknown {
  if (kind === "intercept") return interceptAgain(run, data as Interception);
  if (kind === "hit") landAgain(run, data as Landing, earlier);
  else healAgain(run, data as Healing);
  return null;
}
