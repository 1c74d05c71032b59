import type { Ref } from "../../rules/core/state";
import { say } from "../../rules/core/text";
import type { Upkeep } from "./upkeep";

/** `stillFighting` are in another combat, so their effects go on. */
export const endingBattle = (stillFighting: Set<Ref>): Upkeep => ({
  action: "end-battle",
  title: say("Action.end-battle.name"),
  announcement: say("Line.battleOver"),
  pass(run, rules) {
    for (const ref of stillFighting) run.world.entities.delete(ref);
    run.world.turn = null;
    rules.endBattle(run);
  },
});
