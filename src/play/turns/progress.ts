import { goesBySides } from "../../data/shared/sides";
import type { JunkHorizonCombat } from "../../documents/combat";
import { pointAt } from "../../documents/combat-groups";
import type { DiceScript } from "../../engine/environment";
import type { SideTurns } from "../../engine/turns/side-order";
import { followTurns } from "../../engine/turns/side-turns";
import { inform } from "../../foundry/i18n";
import { takesTurnsBySides } from "../../foundry/settings";
import { OWN_WRITE, SYSTEM_ID } from "../../foundry/system";
import { rulesetIds, rulesetOf } from "../../rulesets/registry";
import { updating } from "../writes/writing/common";
import { reopenIfSteppedBack } from "./sides";
import { standingsIn } from "./standings";
import { trackerOf } from "./tracker";
import { runUpkeep } from "./upkeep";

// Foundry keeps the turn with whoever had it, by a write of its own that may still be on its way: hence no diff.
const giveTurn = (combat: Combat, turn: number) => combat.update({ turn }, { ...OWN_WRITE, diff: false });

/** The order is in the combatants' own flags, since it is a change to them that makes Foundry sort anew. */
async function reorder(combat: Combat, sideTurns: SideTurns, isNewRound: boolean): Promise<void> {
  const acting = combat.combatant?.id;
  const updates = [...sideTurns]
    .filter(([id]) => combat.combatants.has(id))
    .map(([_id, sideTurn]) => ({ _id, flags: { [SYSTEM_ID]: { sideTurn, ...(isNewRound && { leftGroup: null }) } } }));
  await combat.updateEmbeddedDocuments("Combatant", updates as never, { ...OWN_WRITE, diff: true });
  const place = isNewRound ? 0 : combat.turns.findIndex(({ id }) => id === acting);
  if (combat.started && place >= 0) await giveTurn(combat, place);
}

/** Processes the turns that the combat has passed, and stores how far that has got in the combat's flags. */
export async function followCombat(combat: Combat, dice: DiceScript | undefined): Promise<ChatMessage | null> {
  if (!game.combats.has(combat.id ?? "")) return null;
  await reopenIfSteppedBack(combat);
  const posted = await followTurns({
    read: () => trackerOf(combat),
    bySides: takesTurnsBySides(),
    reorder: (sideTurns, isNewRound) => reorder(combat, sideTurns, isNewRound),
    standings: () => standingsIn(combat),
    passTurn: () => (combat as JunkHorizonCombat).passTurn(),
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
    goToTop: () => giveTurn(combat, 0),
    inform,
  });
  // Were the tracker left on a side's last member, removing that one would end the turn for all.
  if (goesBySides(combat) && game.combats.has(combat.id ?? "")) await pointAt(combat, "first");
  return posted;
}
