import type { Card } from "../../data/message/card";
import { type DiceScript, Tray } from "../../dice/tray";
import { warn } from "../../foundry/i18n";
import { refsOf } from "../../rules/core/changes";
import type { Prompt } from "../../rules/core/outcome";
import { Refused } from "../../rules/core/ruleset";
import { say, type Text } from "../../rules/core/text";
import { isSame } from "../canonical";
import { Draft } from "../draft";
import { announce } from "../hooks";
import { transact, WriteFailed } from "../journal/transaction";
import type { Write } from "../journal/writes";
import { liveSource } from "../source";
import { actorAt } from "../stage";
import { writesFor } from "../writer";
import { advance, isDue, type Move } from "./advance";
import { isSilentDrag } from "./compose";
import { cardOf, whereOf } from "./messages";
import { posting, storedRolls, whisperData } from "./posting";
import { Recording } from "./recording";
import { DONE, failed, NOTHING, type Request, type Step, type StepResult } from "./requests";
import { mayActFor, mayApply, mayDeclineFor, mayUndo, openPrompts, promptsOfOthers } from "./rights";
import { type CardState, digestOf, sealOf, throwsOf } from "./seals";

export type { Step } from "./requests";

/** Who really asked, under which id, and with which dice if he is this client's user. */
export interface Asker {
  user: User;
  request?: string;
  script?: DiceScript | undefined;
}

/** Why the step is not his to ask for, or null. */
function objectionTo(step: Move, user: User, message: ChatMessage, card: Card): StepResult | null {
  const notYours = failed("Card.notYours");
  if (step.do === "answer") {
    const mayAnswer = (prompt: Prompt): boolean =>
      mayActFor(user, message, prompt.who) || (!step.picks.length && mayDeclineFor(user, message, card, prompt));
    return openPrompts(card).every((prompt) => !step.prompts.includes(prompt.id) || mayAnswer(prompt))
      ? null
      : notYours;
  }
  if (step.do === "reroll") return mayActFor(user, message, card.actor) ? null : notYours;
  if (step.do === "pay") return user.isGM || message.author?.id === user.id ? null : notYours;
  // To apply a card again is to take back its Undo.
  if (!(step.do === "undo" || card.status === "undone" ? mayUndo : mayApply)(user, message, card)) return notYours;
  const awaited = step.do === "apply" && card.status === "pending" ? promptsOfOthers(user, card) : [];
  return awaited.length ? failed("Card.waitsFor", { names: awaited.map(({ who }) => actorAt(who)?.name ?? "") }) : null;
}

const changedFields = (before: Card, after: Card): object =>
  Object.fromEntries(Object.entries(after).filter(([field, value]) => !isSame(value, before[field as keyof Card])));

/** Works the step out, and writes it whole. `sealed` is the card's digest, if it is a player's on a GM's client. */
async function take(message: ChatMessage, state: CardState, move: Move, sealed: string, asker: Asker): Promise<void> {
  const tray = new Tray(asker.script);
  const source = liveSource(tray, message.id ?? "");
  const recording = game.user.isGM ? null : new Recording(source);
  const draft = new Draft(recording?.source ?? source);
  const next = await advance(state, move, draft);
  const { card } = next;
  card.proof = (await recording?.proofOf(move, state, next)) ?? "";
  if (move.do === "pay" || move.do === "reroll") card.scripted ||= tray.scripted;

  const rolls = [...(draft.kept ? [] : message.rolls), ...tray.rolls];
  const changes = {
    system: changedFields(state.card, card),
    ...(tray.rolls.length && { rolls: storedRolls(card, rolls) }),
  };
  const writes: Write[] = [
    ...(await writesFor(whereOf(state.card), draft.made)),
    ...posting(whisperData(draft.whispers, tray.secretRolls, actorAt(card.actor) ?? undefined)),
    { do: "card", message: message.id ?? "", serial: state.card.serial, changes },
  ];
  const seal = sealed ? { before: sealed, after: digestOf(next) } : undefined;
  await transact({ writes, seal, refs: refsOf(draft.made), request: asker.request }).catch((error: unknown) => {
    // The card is there already, so to "try again" would be to roll twice.
    const isOwed = move.do === "pay" && error instanceof WriteFailed && error.outcome === "notBegun";
    throw isOwed ? new Refused(say("Fault.unpaid", { cause: error.why })) : error;
  });
  if (move.do === "undo") announce("undo", message);
  else if (move.do !== "reroll" && card.revision > state.card.revision) announce("apply", message);
}

const told = new Set<string>();

/** Posting brings the GM's client to a card more than once, but he is told once of each. */
function refuse(why: Text, card: Card, author: User | null, { user }: Asker, once = ""): StepResult {
  const args = { why, user: author?.name ?? "", card: card.heading.title };
  const isGMsOwnPress = user.isGM && !once;
  if (!isGMsOwnPress && !told.has(once)) warn(say("Fault.refusedCard", args));
  if (once) told.add(once);
  return { ...failed(user.isGM ? "Fault.doubted" : "Fault.yourCardRefused", args), doubted: true };
}

/** Empty for a card that is as it was sealed, or that its proof leads to. */
export async function doubtOf(message: ChatMessage, state: CardState, digest: string): Promise<Text> {
  const seal = sealOf(message.id ?? "");
  return seal === digest ? "" : (await import("./audit")).doubtAbout(state, message.author, seal);
}

async function attempt(step: Step, asker: Asker): Promise<StepResult> {
  const message = game.messages.get(step.message);
  const card = cardOf(message);
  if (!message || !card) return failed("Card.gone");
  if (!game.user.isGM && !message.isAuthor) return failed("Card.noGM");
  if (step.do !== "answer" && step.do !== "pay" && step.revision !== card.revision) return NOTHING;
  const objection = objectionTo(step, asker.user, message, card);
  if (objection) return objection;
  if (!card.unpaid && !isDue(card, step)) {
    const closed = step.do === "answer" ? card.prompts.find(({ id }) => step.prompts.includes(id)) : undefined;
    return { done: false, problem: closed?.once ?? "" };
  }

  const state = { card, throws: throwsOf(message.rolls) };
  const digest = game.user.isGM && !message.author?.isGM ? digestOf(state) : "";
  const doubt = digest && !(step.anyway && asker.user.isGM) ? await doubtOf(message, state, digest) : "";
  if (doubt) return refuse(doubt, card, message.author, asker, step.do === "pay" ? message.id + digest : "");

  if (!card.unpaid || step.do === "pay") {
    await take(message, state, step, digest, asker);
    return DONE;
  }
  await take(message, state, { do: "pay" }, digest, { ...asker, request: "" });
  const result = await attempt(step, asker);
  return step.do === "apply" && cardOf(message)?.status === "applied" ? DONE : result;
}

/** Not done, with no problem, if there turns out to be something to tell: then the drag needs its card. */
async function countDrag(card: Card, asker: Asker): Promise<StepResult> {
  const state = { card, throws: [] };
  if (game.user.isGM && !asker.user.isGM) {
    const doubt = await (await import("./audit")).doubtAbout(state, asker.user, "");
    if (doubt) return refuse(doubt, card, asker.user, asker);
  }
  if (!card.unpaid || !isSilentDrag(card)) return NOTHING;
  const draft = new Draft(liveSource(new Tray(undefined)));
  const paid = await advance(state, { do: "pay" }, draft);
  if (paid.card.status !== "applied" || !isSilentDrag(paid.card)) return NOTHING;
  await transact({ writes: await writesFor(whereOf(card), draft.made), refs: refsOf(draft.made) });
  return DONE;
}

/** Runs on the writer's client, in its turn. */
export async function performStep(step: Request, asker: Asker): Promise<StepResult> {
  if (step.do === "count") return countDrag(step.card, asker);
  if (step.do !== "end-battle") return attempt(step, asker);
  if (!asker.user.isGM) return failed("Refusal.gmOnly");
  const message = await (await import("../endings")).finishBattle(undefined, asker.script);
  return { ...DONE, posted: message?.id ?? "" };
}
