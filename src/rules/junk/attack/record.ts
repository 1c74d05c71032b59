import { addTally, setTally } from "../../core/tallies";
import { thisTurn } from "../budget";
import type { Character, JunkEntity, JunkRun } from "../state";

/** Keeps what other rules ask about later: whom he has ever harmed, and whom he attacked and hit this turn. */
export function recordAttack(
  run: JunkRun,
  attacker: Character,
  attacked: readonly JunkEntity[],
  hit: readonly JunkEntity[],
): void {
  const { world } = run;
  const { when } = thisTurn(world, "hit");
  run.pay(
    ...attacker.marks
      .filter((mark) => mark.name === "hit" && mark.when === when)
      .map((mark) => addTally(attacker, mark, -mark.count)),
  );
  for (const { ref } of new Set([...attacked, ...hit])) {
    run.pay(
      setTally(attacker, { name: "harmed", about: ref }, 1),
      setTally(attacker, thisTurn(world, "attacked", ref), 1),
    );
  }
  run.pay(...hit.map(({ ref }) => setTally(attacker, thisTurn(world, "hit", ref), 1)));
}
