import { type Chore, DONE, failed, type StepResult } from "./cards/requests";
import { owns } from "./cards/rights";
import type { Asker } from "./cards/steps";
import { settleByHand, settleCopy, sweep } from "./by-hand/settling";
import { followClock } from "./clock";
import { finishBattle } from "./endings";
import { WriteFailed } from "./journal/transaction";

function carryOut(chore: Chore, asker: Asker): Promise<ChatMessage | null> {
  switch (chore.do) {
    case "end-battle":
      return finishBattle(chore, asker.script);
    case "clock":
      return followClock(chore, asker);
    case "by-hand":
      return settleByHand(chore.ref, chore.reversals, chore.scene);
    case "copied":
      return settleCopy(chore.ref);
    case "sweep":
      return sweep(chore.left);
  }
}

/** Nobody pressed a button that could be pressed again, so a chore that fails to be saved is tried once more. */
export async function performChore(chore: Chore, asker: Asker): Promise<StepResult> {
  if (!("ref" in chore && ["by-hand", "copied"].includes(chore.do) ? owns(asker.user, chore.ref) : asker.user.isGM))
    return failed("Refusal.gmOnly");
  const message = await carryOut(chore, asker).catch((error: unknown) => {
    if (error instanceof WriteFailed && error.outcome === "notBegun") return carryOut(chore, asker);
    throw error;
  });
  return { ...DONE, posted: message?.id ?? "" };
}
