import type { Card } from "../../engine/cards/card";
import { phaseOf } from "../../engine/cards/phase";
import type { DiceScript } from "../../engine/environment";
import { followClock, passingTime } from "../../engine/turns/clock";
import type { PassedSpan, Span } from "../../rules/core/clock";
import { loadRulesets } from "../../rulesets/registry";
import { everyActor } from "../by-hand/loose-ends";
import { cardsWhere } from "../cards/messages";
import type { Asker } from "../cards/requests";
import { takeBackTime } from "../cards/take-step";
import { everyFighter } from "../snapshot/place";
import { runUpkeep } from "./upkeep";

const EVERYONE = { everyone: true, everywhere: true };

/** Undoes what the clock did after `to`, newest first. */
async function rewind(to: number, asker: Asker): Promise<void> {
  const isLater = ({ stops }: PassedSpan): boolean => stops.some(({ at }) => at > to);
  for (const message of cardsWhere((card) => phaseOf(card) !== "undone" && card.span.some(isLater)).toReversed())
    await takeBackTime(message, to, asker);
}

/** Follows Foundry's world clock, which has been set forward or back. */
export async function followWorldClock({ from, to }: Span, asker: Asker): Promise<ChatMessage | null> {
  if (to < from) await rewind(to, asker);
  return followClock(
    {
      rulesets: await loadRulesets(),
      fighting: everyFighter,
      hasAnyone: (status) => everyActor().some(({ statuses }) => statuses.has(status)),
      runUpkeep: (rulesets, upkeep) => runUpkeep(rulesets, upkeep, { where: EVERYONE, dice: asker.script }),
    },
    { from, to },
  );
}

/** Applies an undone card for passing time. Much may have changed since, so the time passes anew and the card is rewritten. */
export async function passAgain(message: ChatMessage, card: Card, span: Span, dice?: DiceScript): Promise<void> {
  const from = game.time.worldTime;
  const to = Math.max(from, span.to);
  await runUpkeep([card.ruleset], passingTime({ from: Math.min(from, span.from), to }, everyFighter()), {
    where: EVERYONE,
    dice,
    progress: [{ do: "clock", from, to }],
    rewriting: message,
  });
}
