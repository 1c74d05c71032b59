// What the GM's client does for those who are not there: their standing answers, and then their queued presses.
import { phaseOf } from "../../engine/cards/phase";
import { type Tracker, turnIn } from "../../engine/turns/tracker";
import { SYSTEM_ID } from "../../foundry/system";
import { Refused } from "../../rules/core/ruleset";
import type { Turn } from "../../rules/core/state";
import { say, type Text } from "../../rules/core/text";
import { masked } from "../cards/censor";
import { hasBattleEndedSince, storedCardOf } from "../cards/messages";
import { promptsOfOthers } from "../cards/rights";
import { performStep } from "../cards/steps";
import { battleById } from "../chronicle/battles";
import { whenOf } from "../chronicle/record";
import { followCombat } from "../turns/progress";
import { trackerOf } from "../turns/tracker";
import { isWriter, Superseded } from "../writes/write-log";
import { answerStanding } from "./answering";
import { isLive, pressesOf, queue, type Queued } from "./queue";
import { cardsWithStandingAnswers } from "./standing";

/**
 * Players may have ended turns since the press, and none of them has been processed. This processes only those before
 * it, and returns its turn, so that the fight goes as it would have with a GM there. Null if it is of the current turn.
 */
async function goToTurnOf({ place }: Queued): Promise<Turn | null> {
  const combat = game.combats.get(place?.combat ?? "");
  if (!place || !combat?.started) return null;
  const { round, combatant } = place;
  const placeIn = ({ turns }: Tracker): number => turns.findIndex(({ id }) => id === combatant);
  const now = trackerOf(combat);
  const { started, open, round: reached } = now.progress;
  const isOver = round < reached || (round === reached && started.slice(0, -open).includes(combatant));
  const isToCome = round > now.round || (round === now.round && placeIn(now) > (now.turn ?? 0));
  if (placeIn(now) < 0 || isOver || isToCome) return null;
  const then = (tracker: Tracker): Tracker => ({ ...tracker, round, turn: placeIn(tracker) });
  await followCombat(combat, undefined, then);
  return turnIn(then(trackerOf(combat)));
}

/** An Apply stays in the queue while someone who is online has a question on its card. */
function isHeld({ step, user }: Queued): boolean {
  const card = storedCardOf(game.messages.get(step.message));
  return step.do === "apply" && !!card && phaseOf(card) === "asking" && promptsOfOthers(user, card).length > 0;
}

/** Resolves to the refusal, with no name in it that a player may not know. */
async function make(press: Queued): Promise<Text> {
  const { step, user } = press;
  const problem = await goToTurnOf(press)
    .then(async (turn) => (await performStep(step, { user, turn })).problem)
    .catch((error: unknown) => {
      if (error instanceof Refused) return error.reason;
      if (error instanceof Superseded) throw error;
      // Left in the queue, it would stop the presses after it at every login.
      console.error(error);
      return say("Card.failed");
    });
  return masked(problem, storedCardOf(game.messages.get(step.message))?.cast.filter(({ secret }) => secret) ?? []);
}

async function record(user: User, problems: Map<string, Text>): Promise<void> {
  const served = pressesOf(user).flatMap(({ id, problem = problems.get(id) }) =>
    problem === undefined ? [] : { id, problem },
  );
  await user.update({ flags: { [SYSTEM_ID]: { served } } } as never);
}

function isOfRunningBattle(message: ChatMessage): boolean {
  const { battle } = whenOf(storedCardOf(message) ?? { turn: "" });
  return battle ? battleById(battle)?.isOver === false : !hasBattleEndedSince(message.id ?? "");
}

/** Apply declines whatever is still asked, so the answers to its card go before it, whenever they were queued. */
function answersFirst(presses: Queued[]): Queued[] {
  const answersTo = (id: string): Queued[] => presses.filter(({ step }) => step.do === "answer" && step.message === id);
  const ordered = presses.flatMap((press) => [
    ...(press.step.do === "apply" ? answersTo(press.step.message) : []),
    press,
  ]);
  return [...new Set(ordered)];
}

/** It runs as the writer. A press is tied to its card's revision, so one that is made twice does nothing. */
export async function serveTheAbsent(): Promise<void> {
  const problems = new Map<string, Text>();
  const users = new Set<User>();
  for (const press of answersFirst(queue())) {
    const message = game.messages.get(press.step.message);
    if (message && press.step.do === "apply") await answerStanding(message);
    if (!isLive(press) || isHeld(press)) continue;
    problems.set(press.id, await make(press));
    // A refusal may have come of what the next writer has done.
    if (!isWriter()) throw new Superseded();
    users.add(press.user);
  }
  for (const user of users) if (game.users.has(user.id ?? "")) await record(user, problems);
  for (const message of cardsWithStandingAnswers().filter(isOfRunningBattle)) await answerStanding(message);
}
