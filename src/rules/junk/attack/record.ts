import { stampOf } from "../../core/state";
import { clearTallies, setTally } from "../../core/tallies";
import type { Character, JunkEntity, JunkRun } from "../state";
import { ATTACKED, HARMED, HIT } from "../tallies";

/** Records whom the attacker has tried to harm in this battle, and whom it attacked and hit in this turn. */
export function recordAttack(
  run: JunkRun,
  attacker: Character,
  attacked: readonly JunkEntity[],
  hit: readonly JunkEntity[],
): void {
  const { world } = run;
  run.pay(...clearTallies(attacker, HIT.allOn(attacker, stampOf(world.turn))));
  for (const { ref } of new Set([...attacked, ...hit])) {
    run.pay(setTally(attacker, HARMED.key(ref), 1), setTally(attacker, ATTACKED.key(world, ref), 1));
  }
  run.pay(...hit.map(({ ref }) => setTally(attacker, HIT.key(world, ref), 1)));
}
