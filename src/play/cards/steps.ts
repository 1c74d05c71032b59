import { DiceRoller } from "../../dice/roller";
import { advance } from "../../engine/cards/advance";
import { type Card, openPrompts } from "../../engine/cards/card";
import { isSilentDrag } from "../../engine/cards/compose";
import { Draft } from "../../engine/cards/draft";
import { type CardCommand, isDue, phaseOf } from "../../engine/cards/phase";
import { whereOf } from "../../engine/environment";
import { warn } from "../../foundry/i18n";
import { refsOf } from "../../rules/core/changes";
import type { Prompt } from "../../rules/core/outcome";
import { say, type Text } from "../../rules/core/text";
import { loadRuleset } from "../../rulesets/registry";
import { announce } from "../actions/hooks";
import { answerStanding, standingAnswersTo } from "../away/answering";
import { isAnswerQueued } from "../away/queue";
import { actorAt } from "../snapshot/actors";
import { passAgain } from "../turns/clock";
import { performFollowUp } from "../turns/follow-ups";
import { clockWritesForUndo, passTimeTaken } from "../turns/time-taken";
import { digestOf } from "../verify/digest";
import { cardStateOf } from "../verify/trust";
import { verify } from "../verify/verify";
import { transact } from "../writes/transaction";
import { writesFor } from "../writes/writer";
import { liveEnvironment } from "./environment";
import { storedCardOf } from "./messages";
import {
  type Asker,
  type CardRequest,
  DONE,
  failed,
  isFollowUp,
  NOTHING,
  type Request,
  type StepResult,
} from "./requests";
import { mayActFor, mayApply, mayDeclineFor, mayUndo, owns, promptsOfOthers } from "./rights";
import { takeStep } from "./take-step";

const nameOn = ({ cast }: Card, who: string): string =>
  cast.find(({ ref }) => ref === who)?.name ?? actorAt(who)?.name ?? "";

/** Why the user may not ask for this command, or null. */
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
  // Applying an undone card needs the same right as undoing it.
  if (!(step.do === "undo" || phaseOf(card) === "undone" ? mayUndo : mayApply)(user, message, card)) return notYours;
  const awaited = step.do === "apply" && phaseOf(card) === "asking" ? promptsOfOthers(user, card) : [];
  return awaited.length ? failed("Card.waitsFor", { names: awaited.map(({ who }) => nameOn(card, who)) }) : null;
}

/** Whether the step would decline for someone who has queued or left an answer, which only a GM's client can give. */
async function overridesStanding(step: CardCommand, card: Card): Promise<boolean> {
  const declined = openPrompts(card).filter(
    ({ id, who }) =>
      !owns(game.user, who) && (step.do === "apply" || (step.do === "answer" && step.prompts.includes(id))),
  );
  if (declined.some((prompt) => isAnswerQueued(card, prompt))) return true;
  const answers = declined.length ? await standingAnswersTo(card) : [];
  return declined.some(({ id }) => answers.some(({ prompts }) => prompts.includes(id)));
}

const told = new Set<string>();

/** Refuses an altered card. A client may try to pay for it several times, so the warning for each `once` is shown once. */
function refuse(why: Text, card: Card, author: User | null, { user }: Asker, once = ""): StepResult {
  const args = { why, user: author?.name ?? "", card: card.heading.title };
  const isGMsOwnPress = user.isGM && !once;
  if (!isGMsOwnPress && !told.has(once)) warn(say("Fault.refusedCard", args));
  if (once) told.add(once);
  return { ...failed(user.isGM ? "Fault.doubted" : "Fault.yourCardRefused", args), doubted: true };
}

async function attempt(step: CardRequest, asker: Asker): Promise<StepResult> {
  const message = game.messages.get(step.message);
  const state = message && cardStateOf(message);
  if (!message || !state) return failed("Card.gone");
  const { card } = state;
  if (step.do !== "answer" && step.do !== "pay" && step.revision !== card.revision) return NOTHING;
  const objection = objectionTo(step, asker.user, message, card);
  if (objection) return objection;
  if (phaseOf(card) !== "unpaid" && !isDue(card, step)) {
    const closed = step.do === "answer" ? card.prompts.find(({ id }) => step.prompts.includes(id)) : undefined;
    return { done: false, problem: closed?.once ?? "" };
  }
  if (!game.user.isGM && (!message.isAuthor || (await overridesStanding(step, card)))) return failed("Card.noGM");

  const { trust, doubt } = await verify(message, state);
  if (trust === "altered" && !(step.anyway && asker.user.isGM))
    return refuse(doubt, card, message.author, asker, step.do === "pay" ? message.id + digestOf(state) : "");
  // Clients ask to pay without anyone pressing a button, so a GM's `pay` doesn't vouch for the card.
  const player = step.do === "pay" ? message.author : asker.user;
  if (trust === "unverified" && !player) return NOTHING;
  const limitedTo = trust === "unverified" && player && !player.isGM ? player : undefined;

  const [span] = asker.user.isGM && !card.actor ? card.span : [];
  if (span && step.do === "apply") {
    await passAgain(message, card, span, asker.script);
    announce("apply", message);
    return DONE;
  }
  if (phaseOf(card) !== "unpaid" || step.do === "pay") {
    const clock = step.do === "undo" ? clockWritesForUndo(message, card, asker.user) : [];
    await takeStep(message, state, step, asker, limitedTo, clock);
    if (card.span.length) await passTimeTaken([message]);
    return DONE;
  }
  await takeStep(message, state, { do: "pay" }, { ...asker, request: "" }, limitedTo);
  const result = await attempt(step, asker);
  const after = storedCardOf(message);
  return step.do === "apply" && after && phaseOf(after) === "applied" ? DONE : result;
}

/** Charges a drag that has no card. Returns `NOTHING` if there is something to tell, so that the drag needs its card. */
async function countDrag(card: Card, asker: Asker): Promise<StepResult> {
  const state = { card, throws: [] };
  if (game.user.isGM && !asker.user.isGM) {
    const doubt = await (await import("../verify/audit")).whyUntrusted(state, asker.user, "");
    if (doubt) return refuse(doubt, card, asker.user, asker);
  }
  const rules = await loadRuleset(card.ruleset);
  if (phaseOf(card) !== "unpaid" || !isSilentDrag(card, rules)) return NOTHING;
  const draft = new Draft(liveEnvironment(new DiceRoller(undefined)));
  const paid = await advance(state, { do: "pay" }, draft);
  if (phaseOf(paid.card) !== "applied" || !isSilentDrag(paid.card, rules)) return NOTHING;
  await transact({ writes: await writesFor(whereOf(card), draft.made), refs: refsOf(draft.made) });
  return DONE;
}

/** Carries out a request. It runs only on the writer's client, one request at a time. */
export async function performStep(step: Request, asker: Asker): Promise<StepResult> {
  if (step.do === "count") return countDrag(step.card, asker);
  if (isFollowUp(step)) return performFollowUp(step, asker);
  const message = game.user.isGM ? game.messages.get(step.message) : undefined;
  // Apply would decline whatever is still asked.
  if (message && step.do === "apply") await answerStanding(message);
  const result = await attempt(step, asker);
  if (message && result.done) await answerStanding(message);
  return result;
}
