import { applyChange, type Change, refsOf } from "../../rules/core/changes";
import { titleOfWait } from "../../rules/core/clock";
import { asStored } from "../../rules/core/copy";
import { ordersIn, refsInOrders } from "../../rules/core/orders";
import type { Outcome, Prompt } from "../../rules/core/outcome";
import { Foiled, Refused } from "../../rules/core/ruleset";
import { Run } from "../../rules/core/run";
import { say } from "../../rules/core/text";
import { whereOf } from "../environment";
import { closePrompt } from "./answers";
import { type Card, type CardState, inCardOrder, openPrompts } from "./card";
import { payFor } from "./compose";
import type { Draft } from "./draft";
import { type CardCommand, phaseOf } from "./phase";
import { reroll } from "./reroll";

// What each command does to a card. Everything is read through the draft, so the GM's client can replay it.

/** On a group's card, what follows from an answer goes at the end, under its order's heading once more. */
function resumeOrder({ lines }: Card, order: number, outcome: Outcome): void {
  const at = lines.findLastIndex(({ heads }) => heads?.order === order);
  const heading = lines[at];
  if (!heading?.heads || !outcome.lines.length) return;
  heading.heads.touches = [...new Set([...heading.heads.touches, ...refsOf(outcome.changes)])];
  if (at === lines.findLastIndex(({ heads }) => heads)) return;
  if (lines[at + 1]?.heads) lines.splice(at, 1);
  lines.push(asStored(heading));
}

/** Answers the picked prompts as if the card were applied, and adds the results to the card. Returns their costs. */
async function answer(
  card: Card,
  pick: (prompt: Prompt) => boolean,
  picks: number[],
  draft: Draft,
  standing = false,
): Promise<Change[]> {
  const costs: Change[] = [];
  if (!openPrompts(card).length) return costs;
  const include = [
    ...refsOf(card.changes),
    ...card.prompts.map(({ who }) => who),
    card.target,
    ...refsInOrders(ordersIn(card.options)),
  ];
  const { world, rules } = await draft.snapshot({ ...whereOf(card), include });
  for (const change of card.changes) applyChange(world, change);
  // Answering may open further prompts, which the loop then meets too.
  for (const prompt of card.prompts) {
    if (!prompt.open || !pick(prompt)) continue;
    const taken = closePrompt(card.prompts, prompt, picks);
    if (!taken) continue;
    // A hidden creature's roll may not name it, so its lines are tagged for the censor.
    const isHiddenRoll = world.entities.get(prompt.who)?.hidden && rules.oddsOfPrompt(world, prompt) !== null;
    const about = isHiddenRoll ? { about: prompt.who } : {};
    const run = new Run(world, draft.chance);
    await rules.answerPrompt(run, prompt, taken);
    const [first] = standing ? run.outcome.lines : [];
    const name = world.entities.get(prompt.who)?.name ?? "";
    if (first) first.details = [...(first.details ?? []), say("Away.byStanding", { name })];
    const ofOrder = prompt.order === undefined ? null : { order: prompt.order };
    if (ofOrder) resumeOrder(card, ofOrder.order, run.outcome);
    if (run.outcome.tests.length) card.tests = [...(ofOrder ? card.tests : []), ...run.outcome.tests];
    costs.push(...run.outcome.costs);
    card.lines.push(...run.outcome.lines.map((line) => ({ ...line, ...about })));
    const follows = card.reckonings.at(-1)?.id;
    card.changes.push(
      ...run.outcome.changes.map((change) =>
        change.reckoning ? change : { ...(follows && { follows }), ...change, ...ofOrder },
      ),
    );
    card.reckonings.push(...run.outcome.reckonings.map((each) => ({ ...each, ...ofOrder })));
    card.prompts.push(...run.outcome.prompts.map((each) => ({ ...each, ...ofOrder })));
    draft.whispers.push(...run.outcome.whispers);
  }
  return costs;
}

const lacksPermission = (): Refused => new Refused(say("Card.noGM"));

async function apply(card: Card, draft: Draft): Promise<void> {
  const again = phaseOf(card) === "undone";
  const owed = again ? card.costs : await answer(card, () => true, [], draft);
  if (!again) card.costs.push(...owed);
  const waits = openPrompts(card).length > 0;
  const victims = refsOf(card.changes).filter((ref) => ref !== card.actor);
  if (victims.length && !victims.some((ref) => draft.environment.exists(ref)))
    throw new Refused(say("Card.targetGone"));
  const committed = await draft.commit(whereOf(card), card, owed, !waits).catch((error: unknown) => {
    if (again || !(error instanceof Foiled)) throw error;
    Object.assign(card, { changes: [], reckonings: [], lines: [...card.lines, { text: error.reason, tone: "bad" }] });
    return draft.commit(whereOf(card), card, owed);
  });
  if (!committed) throw lacksPermission();
  card.reversals.push(...committed.reversals);
  card.aftermath.push(...committed.lines);
  card.status = waits ? "pending" : "applied";
  card.revision++;
}

async function undo(card: Card, draft: Draft): Promise<void> {
  if (!(await draft.takeBack(whereOf(card), card))) throw lacksPermission();
  card.status = "undone";
  card.revision++;
}

/** Undoes only what a card for passing time did after the time `to`. Any other card is undone whole. */
async function undoAfter(card: Card, to: number, draft: Draft): Promise<void> {
  const [span] = card.span;
  const stops = span?.stops.filter(({ at }) => at <= to) ?? [];
  const last = stops.at(-1);
  if (!span || !last) return undo(card, draft);
  const kept = card.reversals.splice(0, last.changes);
  if (!(await draft.takeBack(whereOf(card), card))) throw lacksPermission();
  Object.assign(card, {
    reversals: kept,
    costs: card.costs.slice(0, last.changes),
    lines: card.lines.slice(0, last.lines),
    span: [{ ...span, to, stops }],
    heading: { ...card.heading, title: titleOfWait({ ...span, to }) },
    revision: card.revision + 1,
  });
}

async function answerAsked(
  card: Card,
  { prompts: ids, picks, standing }: Extract<CardCommand, { do: "answer" }>,
  draft: Draft,
): Promise<void> {
  // What an answer costs, like the Darkness Point for a prayer, is paid now, whether or not the card is ever applied.
  const costs = await answer(card, ({ id }) => ids.includes(id), picks, draft, standing);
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

/** Returns the card after the command. Throws `Refused` if the command can't be carried out. */
export async function advance(state: CardState, command: CardCommand, draft: Draft): Promise<CardState> {
  const card = asStored(state.card);
  draft.forced = command.do === "apply" && !!command.force;
  if (command.do === "answer") await answerAsked(card, command, draft);
  else if (command.do === "reroll") await reroll(card, command.index, draft);
  else if (command.do === "pay") await payFor(card, draft);
  else if (command.do === "apply") await apply(card, draft);
  else await undoAfter(card, command.after ?? -Infinity, draft);
  card.serial++;
  return { card, throws: inCardOrder(card, [...(draft.kept ? [] : state.throws), ...draft.throws]) };
}
