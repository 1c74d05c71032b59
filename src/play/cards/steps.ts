import type { Card } from "../../data/message/card";
import { type DiceScript, Tray } from "../../dice/tray";
import { applyChange, refsOf } from "../../rules/core/changes";
import type { Prompt } from "../../rules/core/outcome";
import { Run } from "../../rules/core/run";
import { say, type Text } from "../../rules/core/text";
import { answerPrompt } from "../../rules/junk/prompts";
import { chanceOf } from "../chance";
import { commit, takeBack } from "../commit";
import { announce } from "../hooks";
import { actorAt, takeStage } from "../stage";
import { cardOf, updateCard, whereOf } from "./messages";
import { reroll } from "./reroll";
import { mayActFor, mayApply, mayUndo, openPrompts, promptsOfOthers } from "./rights";

/** "Do this step of that card." It names no amounts: those are taken from the card. */
export type Step = { message: string; revision: number } & (
  { do: "apply" | "undo" } | { do: "answer"; prompts: string[]; picks: number[] } | { do: "reroll"; index: number }
);

/** `problem` is empty when there was simply nothing to do, as on a repeat. */
export interface StepResult {
  done: boolean;
  problem: Text;
}

export const DONE: StepResult = { done: true, problem: "" };
const NOTHING: StepResult = { done: false, problem: "" };
export const failed = (key: string, args?: Parameters<typeof say>[1]): StepResult => ({
  done: false,
  problem: say(key, args),
});

/** Answers in the world as the card will leave it, and adds what comes of that to the card. */
async function answer(card: Card, pick: (prompt: Prompt) => boolean, picks: number[], tray: Tray): Promise<void> {
  const include = [...refsOf(card.changes), ...card.prompts.map(({ who }) => who), card.target];
  const { world } = await takeStage({ ...whereOf(card), include });
  for (const change of card.changes) applyChange(world, change);
  // Answering may open further prompts, which the loop then meets too.
  for (const prompt of card.prompts) {
    if (!prompt.open || !pick(prompt)) continue;
    prompt.open = false;
    const rivals = card.prompts.filter(({ open, group }) => open && group === prompt.group);
    const taken = picks.filter((index) => index in prompt.choices);
    if (rivals.length && !taken.length) continue;
    for (const rival of rivals) rival.open = false;
    const run = new Run(world, chanceOf(tray));
    await answerPrompt(run, prompt, [...new Set(taken)]);
    card.lines.push(...run.outcome.lines);
    card.changes.push(...run.outcome.costs, ...run.outcome.changes);
    card.prompts.push(...run.outcome.prompts);
  }
}

async function apply(message: ChatMessage, card: Card, tray: Tray): Promise<StepResult> {
  const again = card.status === "undone";
  if (!again) await answer(card, () => true, [], tray);
  const waits = openPrompts(card).length > 0;
  const changes = [...(again ? card.costs : []), ...(waits ? [] : card.changes)];
  const victims = refsOf(card.changes).filter((ref) => ref !== card.actor);
  if (victims.length && victims.every((ref) => !actorAt(ref))) return failed("Card.targetGone");
  const committed = await commit(whereOf(card), changes, tray);
  if (!committed) return failed("Card.noGM");
  const { lines, prompts } = card;
  const record = {
    reversals: [...card.reversals, ...committed.reversals],
    aftermath: [...card.aftermath, ...committed.lines],
  };
  const state = { status: waits ? ("pending" as const) : ("applied" as const), revision: card.revision + 1 };
  await updateCard(message, { lines, prompts, changes: card.changes, ...record, ...state }, tray.rolls);
  announce("apply", message);
  return DONE;
}

async function undo(message: ChatMessage, card: Card, tray: Tray): Promise<StepResult> {
  if (!(await takeBack(whereOf(card), card.reversals, tray))) return failed("Card.noGM");
  await updateCard(message, { status: "undone", reversals: [], aftermath: [], revision: card.revision + 1 });
  announce("undo", message);
  return DONE;
}

async function answerAsked(
  user: User,
  message: ChatMessage,
  card: Card,
  ids: string[],
  picks: number[],
  tray: Tray,
): Promise<StepResult> {
  const asked = openPrompts(card).filter(({ id }) => ids.includes(id));
  if (card.status !== "pending" || !asked.length) return NOTHING;
  if (!asked.every(({ who }) => mayActFor(user, message, who))) return failed("Card.notYours");
  await answer(card, (prompt) => asked.includes(prompt), picks, tray);
  const settled = !openPrompts(card).length && (card.immediate || !card.changes.length);
  if (settled && (await apply(message, card, tray)).done) return DONE;
  await updateCard(message, { lines: card.lines, prompts: card.prompts, changes: card.changes }, tray.rolls);
  return DONE;
}

/** Runs on the active GM's client, or with no GM online on the user's own. `user` is who really asked. */
export async function performStep(step: Step, user: User, script?: DiceScript): Promise<StepResult> {
  const message = game.messages.get(step.message);
  const card = cardOf(message);
  if (!message || !card) return failed("Card.gone");
  if (!game.user.isGM && !message.isAuthor) return failed("Card.noGM");
  const tray = new Tray(script);
  if (step.do === "answer") return answerAsked(user, message, card, step.prompts, step.picks, tray);
  if (step.revision !== card.revision) return NOTHING;
  if (step.do === "reroll") {
    if (!mayActFor(user, message, card.actor)) return failed("Card.notYours");
    const problem = await reroll(message, card, step.index, script);
    return { done: !problem, problem };
  }
  if (!(step.do === "undo" ? mayUndo : mayApply)(user, message, card)) return failed("Card.notYours");
  if (step.do === "undo") return card.status === "undone" ? NOTHING : undo(message, card, tray);
  if (card.status === "applied") return NOTHING;
  const awaited = card.status === "pending" ? promptsOfOthers(user, card) : [];
  if (awaited.length) return failed("Card.waitsFor", { names: awaited.map(({ who }) => actorAt(who)?.name ?? "") });
  return apply(message, card, tray);
}
