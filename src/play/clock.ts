import type { Card } from "../data/message/card";
import { RULESET_IDS } from "../data/rulesets";
import type { DiceScript } from "../dice/tray";
import { beginsAMinute, passSpan, type Span } from "../rules/core/clock";
import { describeSpan } from "../rules/core/describe";
import { say } from "../rules/core/text";
import { everyActor } from "./by-hand/loose-ends";
import { cardsWhere } from "./cards/messages";
import { type Asker, takeBackTime } from "./cards/steps";
import { everyFighter } from "./place";
import { runUpkeep, type Upkeep } from "./upkeep";

const passing = (span: Span, dice: DiceScript | undefined): Upkeep => ({
  action: "end-wait",
  title: say("Turn.waited", { span: describeSpan(span.to - span.from) }),
  where: { everyone: true, everywhere: true },
  dice,
  span,
  pass: (run, { rules }) => passSpan(run, rules, span, everyFighter()),
});

/** Undoes what the clock did after `to`, newest first. Gives the time that the cards now stand at. */
async function rewind(to: number, asker: Asker): Promise<number> {
  const later = cardsWhere(({ span, status }) => status !== "undone" && span.some((each) => each.to > to));
  let reached = to;
  for (const message of later.toReversed()) reached = Math.min(reached, await takeBackTime(message, asker));
  return reached;
}

/** Brings every timer into line with a clock that has been set forward or back. */
export async function followClock({ from, to }: Span, asker: Asker): Promise<ChatMessage | null> {
  const start = to < from ? await rewind(to, asker) : from;
  // It gets no card and no Undo: setting the clock the other way carries the timers back.
  if (everyActor().some(({ statuses }) => statuses.has("stasis"))) {
    await runUpkeep(["horizon"], {
      ...passing({ from, to }, undefined),
      pass: (run, { rules }) => rules.clock?.carry(run, to - from),
    });
  }
  const span = { from: start, to };
  // A calendar module may tick every second, and only Horizon has timers that fine.
  return start < to ? runUpkeep(beginsAMinute(span) ? RULESET_IDS : ["horizon"], passing(span, asker.script)) : null;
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
