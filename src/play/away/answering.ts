// Gives the standing answers. Only a GM's client does, since it answers for others.
import type { Card } from "../../engine/cards/card";
import type { CardCommand } from "../../engine/cards/phase";
import { whereOf } from "../../engine/environment";
import { applyChange, refsOf } from "../../rules/core/changes";
import { Refused } from "../../rules/core/ruleset";
import { descriptorById } from "../../rulesets/registry";
import { storedCardOf } from "../cards/messages";
import { takeStep } from "../cards/take-step";
import { loadSnapshot } from "../snapshot/snapshot";
import { cardStateOf } from "../verify/trust";
import { verify } from "../verify/verify";
import { choiceOf, standingPromptsOn } from "./standing";

type Answer = Extract<CardCommand, { do: "answer" }>;

/** The standing answers to the card's open prompts, in the order of the prompts. */
export async function standingAnswersTo(card: Card): Promise<Answer[]> {
  const prompts = standingPromptsOn(card);
  if (!prompts.length) return [];
  const questions = (await descriptorById(card.ruleset).loadStanding?.()) ?? [];
  const { world } = await loadSnapshot({
    ...whereOf(card),
    include: [...refsOf(card.changes), ...prompts.map(({ who }) => who)],
  });
  for (const change of card.changes) applyChange(world, change);
  return prompts.flatMap((prompt) =>
    questions.flatMap((question): Answer | [] => {
      const left = choiceOf(question, prompt.who, !!card.turn);
      const picks = left && question.answer?.(world, prompt, left.choice, left.friends);
      return picks ? { do: "answer", prompts: [prompt.id], picks, standing: left.isOwn } : [];
    }),
  );
}

/** Gives every standing answer that the card is waiting for. One that the rules refuse leaves its prompt open. */
export async function answerStanding(message: ChatMessage): Promise<void> {
  const tried = new Set<string | undefined>();
  for (;;) {
    const card = game.messages.has(message.id ?? "") && storedCardOf(message);
    // It runs after every step, and most cards are spared the copy.
    const state = card && standingPromptsOn(card).length > 0 && cardStateOf(message);
    const answer = state && (await standingAnswersTo(state.card)).find(({ prompts }) => !tried.has(prompts[0]));
    // A GM's step would vouch for a player's card, and nobody has pressed anything.
    if (!answer || (await verify(message, state)).trust !== "verified") return;
    tried.add(answer.prompts[0]);
    await takeStep(message, state, answer, { user: game.user }).catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error;
    });
  }
}
