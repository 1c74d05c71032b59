import type { Card } from "../../data/message/card";
import { type DiceScript, Tray } from "../../dice/tray";
import { applyChange, type Change, refsOf } from "../../rules/core/changes";
import type { Prompt } from "../../rules/core/outcome";
import { Run } from "../../rules/core/run";
import { Refused } from "../../rules/core/ruleset";
import { say, type Text } from "../../rules/core/text";
import { chanceOf } from "../chance";
import { commit, takeBack } from "../commit";
import { announce } from "../hooks";
import { actorAt, takeStage } from "../stage";
import { cardOf, updateCard, whereOf } from "./messages";
import { reroll } from "./reroll";
import { mayActFor, mayApply, mayDeclineFor, mayUndo, openPrompts, promptsOfOthers } from "./rights";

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

/** Answers in the world as the card will leave it, and adds what comes of that to the card. Returns the costs. */
async function answer(card: Card, pick: (prompt: Prompt) => boolean, picks: number[], tray: Tray): Promise<Change[]> {
  const costs: Change[] = [];
  const include = [...refsOf(card.changes), ...card.prompts.map(({ who }) => who), card.target];
  const { world, rules } = await takeStage({ ...whereOf(card), include });
  for (const change of card.changes) applyChange(world, change);
  // Answering may open further prompts, which the loop then meets too.
  for (const prompt of card.prompts) {
    if (!prompt.open || !pick(prompt)) continue;
    prompt.open = false;
    const rivals = card.prompts.filter(({ open, group }) => open && group === prompt.group);
    const taken = prompt.choices.length ? [...new Set(picks)].filter((index) => index in prompt.choices) : picks;
    if (rivals.length && !taken.length) continue;
    for (const rival of rivals) rival.open = false;
    const run = new Run(world, chanceOf(tray));
    await rules.answerPrompt(run, prompt, taken);
    if (run.outcome.tests.length) card.tests = run.outcome.tests;
    costs.push(...run.outcome.costs);
    card.lines.push(...run.outcome.lines);
    card.changes.push(...run.outcome.changes);
    card.prompts.push(...run.outcome.prompts);
  }
  return costs;
}

const progressOf = ({ lines, tests, prompts, costs, changes, reversals, aftermath }: Card): Partial<Card> => ({
  lines,
  tests,
  prompts,
  costs,
  changes,
  reversals,
  aftermath,
});

async function apply(message: ChatMessage, card: Card, tray: Tray): Promise<StepResult> {
  const again = card.status === "undone";
  const owed = again ? card.costs : await answer(card, () => true, [], tray);
  if (!again) card.costs.push(...owed);
  const waits = openPrompts(card).length > 0;
  const changes = [...owed, ...(waits ? [] : card.changes)];
  const victims = refsOf(card.changes).filter((ref) => ref !== card.actor);
  if (victims.length && victims.every((ref) => !actorAt(ref))) return failed("Card.targetGone");
  const committed = await commit(whereOf(card), changes, tray);
  if (!committed) return failed("Card.noGM");
  const record = {
    reversals: [...card.reversals, ...committed.reversals],
    aftermath: [...card.aftermath, ...committed.lines],
  };
  const state = { status: waits ? ("pending" as const) : ("applied" as const), revision: card.revision + 1 };
  await updateCard(message, { ...progressOf(card), ...record, ...state }, tray.rolls);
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
  if (card.status !== "pending" || !asked.length)
    return { done: false, problem: card.prompts.find(({ id }) => ids.includes(id))?.once ?? "" };
  const mayAnswer = (prompt: Prompt): boolean =>
    mayActFor(user, message, prompt.who) || (!picks.length && mayDeclineFor(user, message, card, prompt));
  if (!asked.every(mayAnswer)) return failed("Card.notYours");
  // What an answer costs, like the Darkness Point for a prayer, is paid now, whether or not the card is ever applied.
  const costs = await answer(card, (prompt) => asked.includes(prompt), picks, tray);
  const paid = await commit(whereOf(card), costs, tray);
  (paid ? card.costs : card.changes).push(...costs);
  card.reversals.push(...(paid?.reversals ?? []));
  card.aftermath.push(...(paid?.lines ?? []));
  const settled = !openPrompts(card).length && (card.immediate || !card.changes.length);
  if (settled && (await apply(message, card, tray)).done) return DONE;
  await updateCard(message, progressOf(card), tray.rolls);
  return DONE;
}

async function attempt(step: Step, user: User, script?: DiceScript): Promise<StepResult> {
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

/** Runs on the active GM's client, or with no GM online on the user's own. `user` is who really asked. */
export async function performStep(step: Step, user: User, script?: DiceScript): Promise<StepResult> {
  try {
    return await attempt(step, user, script);
  } catch (error) {
    if (error instanceof Refused) return { done: false, problem: error.reason };
    throw error;
  }
}
