// A creature's standing answers, in its actor's flag `standing`.
import { type Card, openPrompts } from "../../engine/cards/card";
import { phaseOf } from "../../engine/cards/phase";
import { takesTurnsBySides } from "../../foundry/settings";
import { flagsOf, isRecord } from "../../foundry/system";
import type { Prompt } from "../../rules/core/outcome";
import type { StandingQuestion } from "../../rules/core/standing";
import type { Ref } from "../../rules/core/state";
import { cardsWhere } from "../cards/messages";
import { hasPlayerOnline } from "../cards/rights";
import { actorAt } from "../snapshot/actors";
import { isAnswerQueued } from "./queue";

export interface StandingAnswers {
  /** The choice for each question, by its id. An empty one is to be asked. */
  choices: Record<string, unknown>;
  friends: Ref[];
  /** The answers hold only while none of the creature's players is online. */
  onlyAway: boolean;
}

export function standingOf(actor: Actor.Implementation | null): StandingAnswers {
  const { standing } = actor ? flagsOf(actor) : {};
  const { choices, friends = [], onlyAway } = isRecord(standing) ? standing : {};
  return { choices: isRecord(choices) ? choices : {}, friends: [friends].flat().map(String), onlyAway: !!onlyAway };
}

/** The creature's answers, if they hold now. */
function standingNow(ref: Ref): StandingAnswers | null {
  const standing = standingOf(actorAt(ref));
  return Object.values(standing.choices).some(Boolean) && !(standing.onlyAway && hasPlayerOnline(ref))
    ? standing
    : null;
}

/** In turns by sides an absent player's creature gives the usual answers, or the round would stall on it. */
const takesUsualAnswers = (ref: Ref, inCombat: boolean): boolean =>
  inCombat && takesTurnsBySides(null) && !!actorAt(ref)?.hasPlayerOwner && !hasPlayerOnline(ref);

/** The creature's answer to the question now, if it has one. `isOwn` is false for the usual answer. */
export function choiceOf(question: StandingQuestion, ref: Ref, inCombat: boolean) {
  const { choices = {}, friends = [] } = standingNow(ref) ?? {};
  const own = question.choices.find((each) => each === choices[question.id]);
  const choice = own ?? (takesUsualAnswers(ref, inCombat) ? question.usual : undefined);
  return choice ? { choice, friends, isOwn: !!own } : null;
}

/** The open prompts that may have a standing answer. It needs no rules, so it spares loading them. */
export const standingPromptsOn = (card: Readonly<Card>): Prompt[] =>
  phaseOf(card) === "asking"
    ? openPrompts(card).filter(
        (prompt) =>
          (standingNow(prompt.who) ?? takesUsualAnswers(prompt.who, !!card.turn)) && !isAnswerQueued(card, prompt),
      )
    : [];

export const cardsWithStandingAnswers = (): ChatMessage[] => cardsWhere((card) => standingPromptsOn(card).length);
