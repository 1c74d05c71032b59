import type { Card } from "../../data/message/card";
import { rulesetIds } from "../../rulesets/registry";
import type { DiceScript } from "../../dice/roller";
import { beginsAMinute, type PassedSpan, passSpan, type Span, titleOfWait } from "../../rules/core/clock";
import { everyActor } from "../by-hand/loose-ends";
import { cardsWhere } from "../cards/messages";
import { type Asker, takeBackTime } from "../cards/steps";
import { everyFighter } from "../snapshot/place";
import { runUpkeep, type Upkeep } from "./upkeep";

function passing({ from, to }: Span, dice: DiceScript | undefined): Upkeep {
  const span: PassedSpan = { from, to, stops: [] };
  return {
    action: "end-wait",
    title: titleOfWait(span),
    where: { everyone: true, everywhere: true },
    dice,
    span,
    async pass(run, { rules }) {
      span.stops = await passSpan(run, rules, span, everyFighter());
    },
  };
}

/** Takes back what the clock did after `to`, newest first. */
async function rewind(to: number, asker: Asker): Promise<void> {
  const isLater = ({ stops }: PassedSpan): boolean => stops.some(({ at }) => at > to);
  for (const message of cardsWhere(({ span, status }) => status !== "undone" && span.some(isLater)).toReversed())
    await takeBackTime(message, to, asker);
}

/** Brings every timer into line with a clock that has been set forward or back. */
export async function followClock({ from, to }: Span, asker: Asker): Promise<ChatMessage | null> {
  if (to < from) await rewind(to, asker);
  // It gets no card and no Undo: setting the clock the other way carries the timers back.
  if (everyActor().some(({ statuses }) => statuses.has("stasis"))) {
    await runUpkeep(["horizon"], {
      ...passing({ from, to }, undefined),
      pass: (run, { rules }) => rules.clock?.carry(run, to - from),
    });
  }
  const span = { from, to };
  // A calendar module may tick every second, and only Horizon has timers that fine.
  return from < to ? runUpkeep(beginsAMinute(span) ? rulesetIds() : ["horizon"], passing(span, asker.script)) : null;
}

/** Apply after Undo. Much may have changed since, so the time is passed anew, and the card rewritten. */
export async function passAgain(message: ChatMessage, card: Card, span: Span, dice?: DiceScript): Promise<void> {
  const from = game.time.worldTime;
  const to = Math.max(from, span.to);
  await runUpkeep([card.ruleset], {
    ...passing({ from: Math.min(from, span.from), to }, dice),
    progress: [{ do: "clock", from, to }],
    rewriting: message,
  });
}
