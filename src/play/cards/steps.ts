import type { Card } from "../../data/message/card";
import { type DiceScript, DiceRoller } from "../../dice/roller";
import { warn } from "../../foundry/i18n";
import { refsOf } from "../../rules/core/changes";
import type { Prompt } from "../../rules/core/outcome";
import { Refused } from "../../rules/core/ruleset";
import { say, type Text } from "../../rules/core/text";
import { isSame } from "../../engine/canonical";
import { Draft } from "../../engine/cards/draft";
import { announce } from "../actions/hooks";
import { transact, WriteFailed } from "../writes/transaction";
import type { Write } from "../writes/writes";
import { mayWrite } from "./permissions";
import { liveEnvironment } from "./environment";
import { actorAt } from "../snapshot/actors";
import { writesFor } from "../writes/writer";
import { advance, isDue, type CardCommand } from "../../engine/cards/advance";
import { castOf } from "./cast";
import { isSilentDrag } from "../../engine/cards/compose";
import { type CardState, digestOf, checksumFor } from "../verify/digest";
import { cardOf, whereOf } from "./messages";
import { cardUpdate, posting, whisperData } from "./posting";
import { Recording } from "../verify/recording";
import { DONE, failed, isFollowUp, NOTHING, type Request, type CardRequest, type StepResult } from "./requests";
import { mayActFor, mayApply, mayDeclineFor, mayUndo, openPrompts, promptsOfOthers } from "./rights";
import { needsChecksum, stateOf, verify } from "../verify/verify";

export type { CardRequest } from "./requests";

/** Who really asked, under which id, and with which dice if he is this client's user. */
export interface Asker {
  user: User;
  request?: string;
  script?: DiceScript | undefined;
}

const nameOn = ({ cast }: Card, who: string): string =>
  cast.find(({ ref }) => ref === who)?.name ?? actorAt(who)?.name ?? "";

/** Why the step is not his to ask for, or null. */
function objectionTo(step: CardCommand, user: User, message: ChatMessage, card: Card): StepResult | null {
  const notYours = failed("Card.notYours");
  if (step.do === "answer") {
    const mayAnswer = (prompt: Prompt): boolean =>
      mayActFor(user, message, prompt.who) || (!step.picks.length && mayDeclineFor(user, message, card, prompt));
    return openPrompts(card).every((prompt) => !step.prompts.includes(prompt.id) || mayAnswer(prompt))
      ? null
      : notYours;
  }
  if (step.do === "reroll") return mayActFor(user, message, card.actor) ? null : notYours;
  if (step.do === "apply" && step.force && !user.isGM) return failed("Refusal.gmOnly");
  if (step.do === "pay") return user.isGM || message.author?.id === user.id ? null : notYours;
  // To apply a card again is to take back its Undo.
  if (!(step.do === "undo" || card.status === "undone" ? mayUndo : mayApply)(user, message, card)) return notYours;
  const awaited = step.do === "apply" && card.status === "pending" ? promptsOfOthers(user, card) : [];
  return awaited.length ? failed("Card.waitsFor", { names: awaited.map(({ who }) => nameOn(card, who)) }) : null;
}

/**
 * Works the step out, and writes it whole. An unverified card that no GM has pressed is `limitedTo` a player's own
 * rights, and stays without a seal.
 */
async function take(
  message: ChatMessage,
  state: CardState,
  move: CardCommand,
  asker: Asker,
  limitedTo?: User,
  more: Write[] = [],
): Promise<void> {
  const roller = new DiceRoller(asker.script);
  const source = liveEnvironment(roller, message.id ?? "", asker.user);
  if (limitedTo) source.mayWrite = (changes) => mayWrite(limitedTo, changes);
  const recording = game.user.isGM ? null : new Recording(source);
  const draft = new Draft(recording?.source ?? source);
  const next = await advance(state, move, draft).catch((error: unknown) => {
    const lacksRights = limitedTo && error instanceof Refused && isSame(error.reason, say("Card.noGM"));
    throw lacksRights ? new Refused(say("Fault.waitsForGM")) : error;
  });
  const { card } = next;
  card.proof = (await recording?.proofOf(move, state, next)) ?? "";
  if (move.do === "pay" || move.do === "reroll") card.scripted ||= roller.scripted;

  const rolls = [...(draft.kept ? [] : message.rolls), ...roller.rolls];
  card.cast = castOf(card, draft.worlds);
  const writes: Write[] = [
    ...(await writesFor(whereOf(state.card), draft.made)),
    ...posting(whisperData(draft.whispers, roller.secretRolls, actorAt(card.actor) ?? undefined)),
    ...more,
    cardUpdate(message, state.card, card, roller.rolls.length ? rolls : undefined),
  ];
  const seal =
    needsChecksum(message) && !limitedTo ? { before: checksumFor(state), after: checksumFor(next) } : undefined;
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

async function attempt(step: CardRequest, asker: Asker): Promise<StepResult> {
  const message = game.messages.get(step.message);
  const state = message && stateOf(message);
  if (!message || !state) return failed("Card.gone");
  const { card } = state;
  if (!game.user.isGM && !message.isAuthor) return failed("Card.noGM");
  if (step.do !== "answer" && step.do !== "pay" && step.revision !== card.revision) return NOTHING;
  const objection = objectionTo(step, asker.user, message, card);
  if (objection) return objection;
  if (!card.unpaid && !isDue(card, step)) {
    const closed = step.do === "answer" ? card.prompts.find(({ id }) => step.prompts.includes(id)) : undefined;
    return { done: false, problem: closed?.once ?? "" };
  }

  const { standing, doubt } = await verify(message, state);
  if (standing === "altered" && !(step.anyway && asker.user.isGM))
    return refuse(doubt, card, message.author, asker, step.do === "pay" ? message.id + digestOf(state) : "");
  // Paying is asked for by clients, not by a press, so it vouches for nothing.
  const player = step.do === "pay" ? message.author : asker.user;
  if (standing === "unverified" && !player) return NOTHING;
  const limitedTo = standing === "unverified" && player && !player.isGM ? player : undefined;

  const [span] = asker.user.isGM ? card.span : [];
  if (span && step.do === "apply") {
    await (await import("../turns/clock")).passAgain(message, card, span, asker.script);
    announce("apply", message);
    return DONE;
  }
  if (!card.unpaid || step.do === "pay") {
    // Setting the clock back then undoes any later time too.
    const now = game.time.worldTime;
    const clock: Write[] = span && span.from < now ? [{ do: "clock", from: now, to: span.from }] : [];
    await take(message, state, step, asker, limitedTo, clock);
    return DONE;
  }
  await take(message, state, { do: "pay" }, { ...asker, request: "" }, limitedTo);
  const result = await attempt(step, asker);
  return step.do === "apply" && cardOf(message)?.status === "applied" ? DONE : result;
}

/** Takes back what a card of passing time did after that time, and leaves the clock alone. */
export async function takeBackTime(message: ChatMessage, after: number, { user }: Asker): Promise<void> {
  const state = stateOf(message);
  if (state && (await verify(message, state)).standing === "sound")
    await take(message, state, { do: "undo", after }, { user });
}

/** Not done, with no problem, if there turns out to be something to tell: then the drag needs its card. */
async function countDrag(card: Card, asker: Asker): Promise<StepResult> {
  const state = { card, throws: [] };
  if (game.user.isGM && !asker.user.isGM) {
    const doubt = await (await import("../verify/audit")).doubtAbout(state, asker.user, "");
    if (doubt) return refuse(doubt, card, asker.user, asker);
  }
  if (!card.unpaid || !isSilentDrag(card)) return NOTHING;
  const draft = new Draft(liveEnvironment(new DiceRoller(undefined)));
  const paid = await advance(state, { do: "pay" }, draft);
  if (paid.card.status !== "applied" || !isSilentDrag(paid.card)) return NOTHING;
  await transact({ writes: await writesFor(whereOf(card), draft.made), refs: refsOf(draft.made) });
  return DONE;
}

/** Runs on the writer's client, in its turn. */
export async function performStep(step: Request, asker: Asker): Promise<StepResult> {
  if (step.do === "count") return countDrag(step.card, asker);
  return isFollowUp(step) ? (await import("../turns/follow-ups")).performFollowUp(step, asker) : attempt(step, asker);
}
