import { t } from "../../foundry/i18n";
import { combatOf } from "../../play/snapshot/actors";
import { turnOf } from "../../play/snapshot/place";
import { end, whyNotEnd } from "../../play/turns/combat";
import { resumeTurn } from "../../play/turns/sides";
import { hasSaidDone, type Ref, stampOf } from "../../rules/core/state";
import { confirm } from "../windows/confirm";
import { titleOf, waitingCards } from "./waiting";

const MOST_NAMED = 5;

async function mayLeaveOpen(): Promise<boolean> {
  const waiting = waitingCards();
  if (!waiting.length) return true;
  const n = waiting.length - MOST_NAMED;
  const cards = [...waiting.slice(0, MOST_NAMED).map(titleOf), ...(n > 0 ? [t("Bar.andMore", { n })] : [])];
  return confirm(t("Action.end-turn.name"), t("Bar.stillOpen", { cards }));
}

/** The GM's button that ends a side's turn, whoever is still to post. */
export async function closeTurn(combat: Combat): Promise<void> {
  const before = stampOf(turnOf(combat));
  if ((await mayLeaveOpen()) && stampOf(turnOf(combat)) === before) await combat.nextTurn();
}

let isEnding = false;

/**
 * What every End turn button does. It asks first if a card still waits for this user. In a side's turn it is also the
 * button that takes that back.
 */
export async function endTurn(who: Ref | readonly Ref[], scene?: string): Promise<void> {
  if (isEnding) return;
  const by = [who].flat();
  const combat = combatOf(by[0], scene);
  if (by.length && by.every((ref) => hasSaidDone(turnOf(combat), ref))) return resumeTurn(by, combat);
  const stamp = (): string => stampOf(turnOf(combatOf(by[0], scene)));
  const before = stamp();
  isEnding = true;
  try {
    // If the turn can't end, `end` says why, so there is nothing to ask.
    const goesOn = !!(await whyNotEnd("end-turn", by, scene)) || (await mayLeaveOpen());
    // Someone else may have ended it while the question was open.
    if (goesOn && stamp() === before) await end("end-turn", by, undefined, scene);
  } finally {
    isEnding = false;
  }
}
