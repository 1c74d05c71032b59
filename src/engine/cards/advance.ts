import type { Card } from "../../data/message/card";
import type { DiceScript } from "../../dice/roller";
import { applyChange, type Change, refsOf } from "../../rules/core/changes";
import { titleOfWait } from "../../rules/core/clock";
import type { RollHistoryEntry } from "../../rules/core/dice";
import type { Prompt } from "../../rules/core/outcome";
import { Foiled, Refused } from "../../rules/core/ruleset";
import { Run } from "../../rules/core/run";
import { say } from "../../rules/core/text";
import { veil } from "../../rules/core/veil";
import { asStored } from "../canonical";
import type { Draft } from "./draft";
import { composeCard, payFor } from "./compose";
import type { CardState } from "../../play/verify/digest";
import { whereOf } from "../../play/cards/messages";
import { inCardOrder } from "../../play/cards/posting";
import { luckIn } from "../../play/cards/reroll";
import { openPrompts } from "../../play/cards/rights";

// What each step does to a card. All that it reads comes through the draft, so the GM's client can run it again.

/** It names no amounts: those are taken from the card. */
export type CardCommand =
  | { do: "pay" }
  /** With `after`, a card of passing time keeps what it did up to then. */
  | { do: "undo"; after?: number }
  | { do: "apply"; force?: boolean }
  | { do: "answer"; prompts: string[]; picks: number[] }
  | { do: "reroll"; index: number };

/** Answers in the world as the card will leave it, and adds what comes of that to the card. Returns the costs. */
async function answer(card: Card, pick: (prompt: Prompt) => boolean, picks: number[], draft: Draft): Promise<Change[]> {
  const costs: Change[] = [];
  if (!openPrompts(card).length) return costs;
  const include = [...refsOf(card.changes), ...card.prompts.map(({ who }) => who), card.target];
  const { world, rules } = await draft.look({ ...whereOf(card), include });
  for (const change of card.changes) applyChange(world, change);
  // Answering may open further prompts, which the loop then meets too.
  for (const prompt of card.prompts) {
    if (!prompt.open || !pick(prompt)) continue;
    prompt.open = false;
    const rivals = card.prompts.filter(({ open, group }) => open && group === prompt.group);
    const taken = prompt.choices.length ? [...new Set(picks)].filter((index) => index in prompt.choices) : picks;
    if (rivals.length && !taken.length) continue;
    for (const rival of rivals) rival.open = false;
    const run = new Run(world, draft.chance);
    await rules.answerPrompt(run, prompt, taken);
    if (run.outcome.tests.length) card.tests = run.outcome.tests;
    costs.push(...run.outcome.costs);
    const about = world.entities.get(prompt.who)?.hidden && prompt.kind === "resist" ? { about: prompt.who } : {};
    card.lines.push(...run.outcome.lines.map((line) => ({ ...line, ...about })));
    const follows = card.reckonings.at(-1)?.id;
    card.changes.push(
      ...run.outcome.changes.map((change) => (follows && !change.reckoning ? { follows, ...change } : change)),
    );
    card.reckonings.push(...run.outcome.reckonings);
    card.prompts.push(...run.outcome.prompts);
    draft.whispers.push(...run.outcome.whispers);
  }
  return costs;
}

/** Returns the key of the reason why not, having made no change. */
async function apply(card: Card, draft: Draft): Promise<string> {
  const again = card.status === "undone";
  const owed = again ? card.costs : await answer(card, () => true, [], draft);
  if (!again) card.costs.push(...owed);
  const waits = openPrompts(card).length > 0;
  const victims = refsOf(card.changes).filter((ref) => ref !== card.actor);
  if (victims.length && !victims.some((ref) => draft.source.exists(ref))) return "Card.targetGone";
  const committed = await draft.commit(whereOf(card), card, owed, !waits).catch((error: unknown) => {
    if (again || !(error instanceof Foiled)) throw error;
    Object.assign(card, { changes: [], reckonings: [], lines: [...card.lines, { text: error.reason, tone: "bad" }] });
    return draft.commit(whereOf(card), card, owed);
  });
  if (!committed) return "Card.noGM";
  card.reversals.push(...committed.reversals);
  card.aftermath.push(...committed.lines);
  card.status = waits ? "pending" : "applied";
  card.revision++;
  return "";
}

async function undo(card: Card, draft: Draft): Promise<string> {
  if (!(await draft.takeBack(whereOf(card), card))) return "Card.noGM";
  Object.assign(card, { status: "undone", revision: card.revision + 1 });
  return "";
}

async function undoAfter(card: Card, to: number, draft: Draft): Promise<string> {
  const [span] = card.span;
  const stops = span?.stops.filter(({ at }) => at <= to) ?? [];
  const last = stops.at(-1);
  if (!span || !last) return undo(card, draft);
  const kept = card.reversals.splice(0, last.changes);
  if (!(await draft.takeBack(whereOf(card), card))) return "Card.noGM";
  Object.assign(card, {
    reversals: kept,
    costs: card.costs.slice(0, last.changes),
    lines: card.lines.slice(0, last.lines),
    span: [{ ...span, to, stops }],
    heading: { ...card.heading, title: titleOfWait({ ...span, to }) },
    revision: card.revision + 1,
  });
  return "";
}

async function answerAsked(card: Card, ids: string[], picks: number[], draft: Draft): Promise<void> {
  // What an answer costs, like the Darkness Point for a prayer, is paid now, whether or not the card is ever applied.
  const costs = await answer(card, ({ id }) => ids.includes(id), picks, draft);
  const paid = await draft.commit(whereOf(card), card, costs);
  (paid ? card.costs : card.changes).push(...costs);
  card.reversals.push(...(paid?.reversals ?? []));
  card.aftermath.push(...(paid?.lines ?? []));
  if (openPrompts(card).length || (!card.immediate && card.changes.length)) return;
  // The answer stands even if the card has gone stale. Its Apply then says why.
  await apply(card, draft).catch((error: unknown) => {
    if (!(error instanceof Refused)) throw error;
  });
}

/** The tape again, except for one roll. Dice that the new result calls for beyond the tape are fresh. */
function allBut(tape: RollHistoryEntry[], except: number): DiceScript {
  const left = tape.map((entry, index) => ({ ...entry, again: index === except }));
  return (purpose, count, faces) => {
    const at = left.findIndex(
      (entry) => entry.purpose === purpose && entry.faces === faces && entry.results.length === count,
    );
    const [entry] = at < 0 ? [] : left.splice(at, 1);
    return entry && !entry.again ? entry.results : undefined;
  };
}

/** Takes the action back and plays it again with one roll made anew, so its costs are paid once. */
async function reroll(card: Card, index: number, draft: Draft): Promise<void> {
  const where = { ...whereOf(card), include: [card.target, ...(card.options.others ?? [])] };
  const payment = luckIn((await draft.look(where)).world, card, index);
  if ("problem" in payment) throw new Refused(payment.problem);
  if (!(await draft.takeBack(where, card))) throw new Refused(say("Card.noGM"));
  const { world, rules } = await draft.look(where);
  if (!world.entities.get(card.actor)?.hidden) veil(world, card.actor);
  const planned = rules.planAction(world, card.actor, card.action, { ...card.options, override: true });
  if (planned.plan.obstacles.length) throw new Refused(planned.plan.obstacles.map(({ reason }) => reason));
  // It was allowed when it was first rolled.
  planned.plan.refusals.length = 0;
  draft.kept = allBut(card.tape, index);
  const { action, ruleset, scene, token, draggedFrom, options, scripted, serial, revision, handedOn, takenBack } = card;
  const setting = { action, ruleset, scene, token, draggedFrom, atOnce: draft.source.appliesAtOnce, blind: false };
  const next = await composeCard(planned, setting, draft);
  next.lines.unshift({ text: say("Line.rerolled", { old: card.tape[index]?.results.join(", ") ?? "" }), tone: "" });
  next.costs.push({ kind: "remove-effect", ref: card.actor, id: payment.luck });
  await payFor(next, draft, where);
  Object.assign(card, next, {
    options,
    scripted,
    serial,
    handedOn,
    takenBack,
    cast: card.cast,
    revision: revision + 1,
  });
}

/** Whether the card is in a state for that step. When it is not, the request is late or a repeat. */
export function isDue(card: Card, move: CardCommand): boolean {
  if (move.do === "pay" || card.unpaid) return move.do === "pay" && card.unpaid;
  if (move.do === "answer")
    return card.status === "pending" && openPrompts(card).some(({ id }) => move.prompts.includes(id));
  return move.do === "reroll" || card.status !== (move.do === "apply" ? "applied" : "undone");
}

/** The card after the step. Throws `Refused` if it can't be made. */
export async function advance(state: CardState, move: CardCommand, draft: Draft): Promise<CardState> {
  const card = asStored(state.card);
  draft.forced = move.do === "apply" && !!move.force;
  if (move.do === "answer") await answerAsked(card, move.prompts, move.picks, draft);
  else if (move.do === "reroll") await reroll(card, move.index, draft);
  else if (move.do === "pay") await payFor(card, draft);
  else {
    const problem = await (move.do === "apply" ? apply(card, draft) : undoAfter(card, move.after ?? -Infinity, draft));
    if (problem) throw new Refused(say(problem));
  }
  card.serial++;
  return { card, throws: inCardOrder(card, [...(draft.kept ? [] : state.throws), ...draft.throws]) };
}
