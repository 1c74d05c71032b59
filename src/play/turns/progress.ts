import type { DiceScript } from "../../engine/environment";
import { catchUp } from "../../engine/turns/catch-up";
import { inform } from "../../foundry/i18n";
import { OWN_WRITE, SYSTEM_ID } from "../../foundry/system";
import { rulesetIds, rulesetOf } from "../../rulesets/registry";
import { updating } from "../writes/writing/common";
import { trackerOf } from "./tracker";
import { runUpkeep } from "./upkeep";

/** Processes the turns that the combat has passed, and stores how far that has got in the combat's flags. */
export async function followCombat(combat: Combat, dice: DiceScript | undefined): Promise<ChatMessage | null> {
  if (!game.combats.has(combat.id ?? "")) return null;
  return catchUp({
    read: () => trackerOf(combat),
    runUpkeep: (upkeep, progress) =>
      runUpkeep(
        rulesetIds().filter((id) => combat.turns.some(({ actor }) => rulesetOf(actor) === id)),
        upkeep,
        {
          where: { combat, focus: combat.combatant?.actor?.uuid ?? "" },
          dice,
          progress: updating(combat, { [`flags.${SYSTEM_ID}.progress`]: progress }),
        },
      ),
    // Foundry keeps the turn with whoever had it, by a write of its own that may still be on its way: hence no diff.
    goToTop: () => combat.update({ turn: 0 }, { ...OWN_WRITE, diff: false }),
    inform,
  });
}
