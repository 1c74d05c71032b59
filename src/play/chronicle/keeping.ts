// The writer's part: it records a battle's start and each round's end.
import { flagsOf } from "../../foundry/system";
import { progressOf } from "../snapshot/place";
import { fieldOf } from "./battles";
import { observe } from "./observing";
import { rosterWith } from "./record";
import { store, storedBattle } from "./store";

/** Rounds that passed with no GM online are recorded later, but a number typed by mistake must not record 1,000. */
const MOST_ROUNDS_BEHIND = 10;

/** Records the rounds up to `last` that are missing. With `isOver`, that round is the battle's last. */
async function record(combat: Combat, last: number, isOver: boolean): Promise<void> {
  const field = fieldOf(combat);
  const { id, scene } = field;
  const known = storedBattle(id);
  const start = known?.moments[0]?.round ?? (progressOf(combat).restarts ? Math.max(0, last - Number(isOver)) : 0);
  // A round that the tracker has gone back to is under way again.
  const moments = (known?.moments ?? []).filter(({ round }) => round < last || (round === last && !isOver));
  let roster = known?.roster ?? [];
  const next = Math.max((moments.at(-1)?.round ?? start) + 1, last - MOST_ROUNDS_BEHIND);
  const missing = Array.from({ length: Math.max(0, last - next + 1) }, (_, index) => next + index);
  for (const round of moments.length ? missing : [Math.min(start, last), ...missing]) {
    const moment = await observe(field, round);
    moments.push(moment);
    roster = rosterWith(roster, moment);
  }
  const isAsItWas = !missing.length && moments.length === known?.moments.length && isOver === known.isOver;
  if (!isAsItWas) await store({ id, scene, roster, moments, isOver });
}

/** Brings the combat's record up to date. A combat that is deleted, or is about to be begun anew, ends its battle. */
export async function keepChronicle(combat: Combat, isDeleted: boolean): Promise<void> {
  const { round: reached } = progressOf(combat);
  const round = combat.started ? combat.round : 0;
  if (flagsOf(combat).selfCheck) return;
  if (reached > (round && round + 1)) await record(combat, reached, true);
  else if (round && isDeleted) await record(combat, round, true);
  else if (round && game.combats.has(combat.id ?? "")) await record(combat, round - 1, false);
}
