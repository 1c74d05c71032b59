// A creature's standing answers, in its actor's flag `standing`.
import { type Card, openPrompts } from "../../engine/cards/card";
import { phaseOf } from "../../engine/cards/phase";
import { takesTurnsBySides } from "../../foundry/settings";
import { flagsOf, isRecord } from "../../foundry/system";
import type { Prompt } from "../../rules/core/outcome";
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
export function standingNow(ref: Ref): StandingAnswers | null {
  const standing = standingOf(actorAt(ref));
  return Object.values(standing.choices).some(Boolean) && !(standing.onlyAway && hasPlayerOnline(ref))
    ? standing
    : null;
}

/** In turns by sides, a roll that an absent player owes is made for them. It would keep them from posting with no GM. */
export const isRolledFor = ({ turn }: Readonly<Card>, ref: Ref): boolean =>
  !!turn && takesTurnsBySides(null) && !!actorAt(ref)?.hasPlayerOwner && !hasPlayerOnline(ref);

/** The open prompts that may have a standing answer. It needs no rules, so it spares loading them. */
export const standingPromptsOn = (card: Readonly<Card>): Prompt[] =>
  phaseOf(card) === "asking"
    ? openPrompts(card).filter(
        (prompt) => (standingNow(prompt.who) ?? isRolledFor(card, prompt.who)) && !isAnswerQueued(card, prompt),
      )
    : [];

export const cardsWithStandingAnswers = (): ChatMessage[] => cardsWhere((card) => standingPromptsOn(card).length);
