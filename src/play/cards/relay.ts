import type { DiceScript } from "../../dice/tray";
import { warn } from "../../foundry/i18n";
import { isActiveGM, isRecord, SYSTEM_ID } from "../../foundry/system";
import { inTurn } from "../queue";
import { failed, performStep, type Step, type StepResult } from "./steps";

const CHANNEL = `system.${SYSTEM_ID}`;
const PATIENCE_MS = 15_000;

const waiting = new Map<string, (result: StepResult) => void>();

const isListOf = (value: unknown, type: string): boolean =>
  Array.isArray(value) && value.every((each) => typeof each === type);

function isStep(value: unknown): value is Step {
  if (!isRecord(value) || typeof value.message !== "string" || typeof value.revision !== "number") return false;
  if (value.do === "answer") return isListOf(value.prompts, "string") && isListOf(value.picks, "number");
  return value.do === "reroll" ? typeof value.index === "number" : value.do === "apply" || value.do === "undo";
}

async function serve(id: string, step: Step, sender: User): Promise<void> {
  let result = failed("Card.failed");
  try {
    result = await inTurn(() => performStep(step, sender));
  } finally {
    game.socket.emit(CHANNEL, { reply: id, result });
  }
}

/** The server appends the real sender's id, so nothing in the payload says who is asking. */
function onMessage(payload: unknown, senderId: string): void {
  const sender = game.users.get(senderId);
  if (!sender || !isRecord(payload)) return;
  if (typeof payload.reply === "string" && sender.isGM) waiting.get(payload.reply)?.(payload.result as StepResult);
  if (typeof payload.request === "string" && isStep(payload.step) && isActiveGM())
    void serve(payload.request, payload.step, sender);
}

export function listenForSteps(): void {
  game.socket.on(CHANNEL, onMessage);
}

function askGM(step: Step): Promise<StepResult> {
  const id = foundry.utils.randomID();
  return new Promise((resolve) => {
    const finish = (result: StepResult): void => {
      clearTimeout(timer);
      waiting.delete(id);
      resolve(result);
    };
    const timer = setTimeout(finish, PATIENCE_MS, failed("Card.noAnswer"));
    waiting.set(id, finish);
    game.socket.emit(CHANNEL, { request: id, step });
  });
}

/**
 * While a GM is online, every step goes through him, even one that the player could make himself: with a single
 * queue, two people who click at once can't both succeed. Scripted dice don't cross to another client.
 */
export async function requestStep(step: Step, script?: DiceScript): Promise<boolean> {
  const relayed = !!game.users.activeGM && !isActiveGM();
  const { done, problem } = await (relayed ? askGM(step) : inTurn(() => performStep(step, game.user, script)));
  if (problem) warn(problem);
  return done;
}
