import { goesBySides } from "../../data/shared/sides";
import type { JunkHorizonCombat } from "../../documents/combat";
import { pointAt } from "../../documents/combat-groups";
import type { DiceScript } from "../../engine/environment";
import { catchUp } from "../../engine/turns/catch-up";
import type { SideTurns } from "../../engine/turns/side-order";
import { followTurns, type SideKeeper } from "../../engine/turns/side-turns";
import type { Tracker } from "../../engine/turns/tracker";
import { inform } from "../../foundry/i18n";
import { takesTurnsBySides } from "../../foundry/settings";
import { OWN_WRITE, SYSTEM_ID } from "../../foundry/system";
import { rulesetIds, rulesetOf } from "../../rulesets/registry";
import { updating } from "../writes/writing/common";
import { reopenIfSteppedBack } from "./sides";
import { turnStatusesIn } from "./turn-statuses";
import { trackerOf } from "./tracker";
import { runUpkeep } from "./upkeep";

// Foundry keeps the turn with whoever had it, by a write of its own that may still be on its way: hence no diff.
const giveTurn = (combat: Combat, turn: number) => combat.update({ turn }, { ...OWN_WRITE, diff: false });

const leaveAlone = (): Promise<void> => Promise.resolve();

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

/**
 * Processes the turns that the combat has passed, and stores how far that has got in the combat's flags. With `earlier`,
 * it goes only as far as the turn to which that sets the tracker, and neither ends a side's turn nor changes the order.
 */
export async function followCombat(
  combat: Combat,
  dice: DiceScript | undefined,
  earlier?: (tracker: Tracker) => Tracker,
): Promise<ChatMessage | null> {
  const isThere = (): boolean => game.combats.has(combat.id ?? "");
  if (!isThere()) return null;
  const keeper: SideKeeper<ChatMessage> = {
    read: () => trackerOf(combat),
    bySides: takesTurnsBySides(combat),
    reorder: (sideTurns, isNewRound) => reorder(combat, sideTurns, isNewRound),
    statuses: () => turnStatusesIn(combat),
    passTurn: async () => isThere() && (combat as JunkHorizonCombat).passTurn(),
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
  };
  if (earlier) {
    const read = () => {
      const tracker = trackerOf(combat);
      const { round, turn } = earlier(tracker);
      return { ...tracker, round, turn };
    };
    return catchUp({ ...keeper, read, reorder: leaveAlone, goToTop: leaveAlone });
  }
  await reopenIfSteppedBack(combat);
  const posted = await followTurns(keeper);
  // Were the tracker left on a side's last member, removing that one would end the turn for all.
  if (goesBySides(combat) && isThere()) await pointAt(combat, "first");
  return posted;
}
