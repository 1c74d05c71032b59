import { isNewerWorld } from "../../data/upgrade/format";
import { isSame } from "../../engine/canonical";
import { phaseOf } from "../../engine/cards/phase";
import type { DiceScript } from "../../engine/environment";
import { t, translate, warn } from "../../foundry/i18n";
import { CHANNEL, isRecord } from "../../foundry/system";
import { isActiveGM, leadsOrTakesOver, onTakingLead } from "../../foundry/tabs";
import { loadedOnce } from "../../rules/core/memo";
import { Refused, Stale } from "../../rules/core/ruleset";
import { say, type Text } from "../../rules/core/text";
import { serveIfDue, watchTheAbsent } from "../away/watching";
import { refusesWrites } from "../upgrade/guard";
import { fileChecksums } from "../verify/checksums";
import { watchGMs } from "../verify/succession";
import { asWriter } from "../writes/as-writer";
import { inWriteQueue } from "../writes/queue";
import { copyClosedIds, isWriter, Superseded, wasCarriedOut, watchWriteLogs } from "../writes/write-log";
import { masked, secretsOn } from "./censor";
import { cardOf, cardsWhere } from "./messages";
import { type Asker, DONE, failed, isRequest, type Request, type StepResult } from "./requests";

const loadSteps = loadedOnce(() => import("./steps"));

const PATIENCE_MS = 15_000;

/** Null means that another client has become the writer, so the request must be sent again. */
type Answer = StepResult | null;

const waiting = new Map<string, { gm: string; finish: (answer: Answer) => void }>();

async function carryOut(step: Request, asker: Asker): Promise<Answer> {
  try {
    return await asWriter(async () =>
      asker.request && wasCarriedOut(asker.request) ? DONE : (await loadSteps()).performStep(step, asker),
    );
  } catch (error) {
    if (error instanceof Superseded) return null;
    if (error instanceof Refused) return { done: false, problem: error.reason, stale: error instanceof Stale };
    throw error;
  }
}

async function serve(request: string, step: Request, user: User): Promise<void> {
  let result: Answer = failed(isNewerWorld() ? "Upgrade.newerWorld" : "Card.failed");
  try {
    if (!isNewerWorld()) result = await carryOut(step, { user, request });
  } finally {
    game.socket.emit(CHANNEL, { reply: request, result });
  }
}

/** The server appends the real sender's id, so nothing in the payload says who is asking. */
function onMessage(payload: unknown, senderId: string): void {
  const sender = game.users.get(senderId);
  if (!sender || !isRecord(payload)) return;
  if (typeof payload.reply === "string" && sender.isGM) waiting.get(payload.reply)?.finish(payload.result as Answer);
  // A GM counts as online while the page is still loading, and hears no request until it sends `listening`.
  if (payload.listening) for (const { gm, finish } of waiting.values()) if (gm === sender.id) finish(null);
  if (typeof payload.request !== "string" || !isRequest(payload.step)) return;
  if (isActiveGM()) void serve(payload.request, payload.step, sender);
  else void leadsOrTakesOver();
}

async function pay({ id }: ChatMessage): Promise<void> {
  const result = await carryOut({ do: "pay", message: id ?? "", revision: 0 }, { user: game.user });
  if (result?.problem && !result.doubted && game.messages.has(id ?? "")) warn(result.problem);
}

function report(error: unknown): void {
  if (error instanceof Refused) warn(error.reason);
  else if (!(error instanceof Superseded)) throw error;
}

/**
 * On becoming the writer: finishes interrupted steps, verifies players' cards, makes their queued presses, and pays for
 * unpaid cards. Turns and the clock are caught up on after the presses, since they join the write queue later.
 */
async function takeOver(): Promise<void> {
  copyClosedIds();
  if (!isWriter() || isNewerWorld()) return;
  const verifyBacklog = async (): Promise<void> => {
    if (!game.user.isGM) return;
    if (cardsWhere((card) => card.proof && phaseOf(card) !== "unpaid").length)
      await (await import("../verify/backlog")).checkBacklog();
    else await fileChecksums();
  };
  await asWriter(() => verifyBacklog().then(serveIfDue), true).catch(report);
  for (const message of cardsWhere((card) => phaseOf(card) === "unpaid"))
    if (game.user.isGM || message.isAuthor) await pay(message);
}

export function listenForSteps(): void {
  watchTheAbsent(() => void asWriter(serveIfDue).catch(report));
  game.socket.on(CHANNEL, onMessage);
  watchWriteLogs();
  watchGMs();
  Hooks.on("userConnected", () => {
    void takeOver();
    for (const { gm, finish } of waiting.values()) if (gm !== game.users.activeGM?.id) finish(null);
  });
  const begin = (): void => {
    void takeOver();
    if (!isActiveGM()) return;
    game.socket.emit(CHANNEL, { listening: true });
    for (const { finish } of waiting.values()) finish(null);
  };
  onTakingLead(begin);
  begin();
}

function askGM(request: string, step: Request): Promise<Answer> {
  return new Promise((resolve) => {
    const finish = (answer: Answer): void => {
      clearTimeout(timer);
      waiting.delete(request);
      resolve(answer);
    };
    const timer = setTimeout(finish, PATIENCE_MS, failed("Card.noAnswer"));
    waiting.set(request, { gm: game.users.activeGM?.id ?? "", finish });
    game.socket.emit(CHANNEL, { request, step });
    void leadsOrTakesOver();
  });
}

/** A step on a card can't be made twice, so it is simply asked for again when the writer changes. */
async function dispatch(step: Request, script: DiceScript | undefined): Promise<StepResult> {
  const request = foundry.utils.randomID();
  for (;;) {
    const relayed = !isWriter();
    const answer = await (relayed ? askGM(request, step) : carryOut(step, { user: game.user, request, script }));
    if (answer) return answer;
    // A drag has no card to show whether the last writer charged it, so it can't be asked for again.
    if (relayed && step.do === "count") return failed("Fault.dragUncertain");
  }
}

function confirmDespite(doubt: Text, topic = "Fault"): Promise<unknown> {
  const content = document.createElement("div");
  for (const text of [translate(doubt), t(`${topic}.anyway`)])
    content.appendChild(document.createElement("p")).textContent = text;
  return foundry.applications.api.DialogV2.confirm({
    window: { title: t(`${topic}.title`) },
    content: content.innerHTML,
  });
}

/**
 * Has the writer carry out the request, and shows the user any refusal. While a GM is online, that GM's client is the
 * only writer, so two users who click at once can't both succeed. With none, a press that needs one is queued.
 */
export async function sendRequest(step: Request, script?: DiceScript, offersForce = false): Promise<StepResult> {
  if (refusesWrites()) return failed("Upgrade.newerWorld");
  let result = await dispatch(step, script);
  if ("message" in step && step.do !== "pay" && isSame(result.problem, say("Card.noGM")))
    result = await (await import("../away/queueing")).enqueue(step);
  if (result.doubted && game.user.isGM && "message" in step && !step.anyway)
    return (await confirmDespite(result.problem))
      ? sendRequest({ ...step, anyway: true }, script, offersForce)
      : result;
  if (result.stale && offersForce && game.user.isGM && step.do === "apply")
    return (await confirmDespite(result.problem, "Stale")) ? sendRequest({ ...step, force: true }, script) : result;
  const card = "message" in step ? cardOf(game.messages.get(step.message)) : null;
  if (result.problem) warn(masked(result.problem, card ? secretsOn(card) : []));
  return result;
}

/** Stores a checksum for every unverified card. The flags are this GM's own, so it needs no writer. */
export const acceptAll = (): Promise<void> => inWriteQueue(async () => (await import("../verify/backlog")).acceptAll());

export const requestStep = async (step: Request, script?: DiceScript): Promise<boolean> =>
  (await sendRequest(step, script)).done;
