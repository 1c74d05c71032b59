import { CastRoll, CheckRoll, PoolRoll } from "../dice/rolls";
import type { Card } from "../engine/cards/card";
import { ownRollsOf, paymentForReroll } from "../engine/cards/own-rolls";
import { whereOf } from "../engine/environment";
import { InputError, translate, warn } from "../foundry/i18n";
import { type Intent, planFor, rejectUnknownIds, snapshotFor } from "../play/actions/intent";
import { badOption, checkLimits, creature, readDice, readIntent, tallies } from "../play/actions/options";
import { applyIfImmediate, perform } from "../play/actions/perform";
import { cardOf } from "../play/cards/messages";
import { requestStep } from "../play/cards/relay";
import type { CardRequest } from "../play/cards/requests";
import type { Giving } from "../play/inventory/outfit";
import { findEntry } from "../play/snapshot/catalogue";
import { loadSnapshot } from "../play/snapshot/snapshot";
import { end, wait, whyNotEnd } from "../play/turns/combat";
import { darknessPoints } from "../play/writes/ledger";
import type { Prompt } from "../rules/core/outcome";
import type { Refusal } from "../rules/core/plan";
import { say, type Text } from "../rules/core/text";
import { pointsLeft } from "../rules/horizon/budget";
import { type HorizonWorld, personAt } from "../rules/horizon/state";

type Given = Record<string, unknown>;

const isEnding = (action: string): action is "end-turn" | "end-battle" =>
  action === "end-turn" || action === "end-battle";

export function stepOn(message: ChatMessage | null): Pick<CardRequest, "message" | "revision"> {
  const card = cardOf(message);
  if (!message?.id || !card) throw new InputError(say("Input.notACard"));
  return { message: message.id, revision: card.revision };
}

async function reroll(message: ChatMessage, index: number, { dice }: Given = {}): Promise<boolean> {
  const script = readDice(dice);
  const done = await requestStep({ do: "reroll", index, ...stepOn(message) }, script);
  if (done) await applyIfImmediate(message, script);
  return done;
}

/** His latest roll of the purpose in `option`, for the `reroll` action. */
function latestRoll({ by, options }: Intent): { message: ChatMessage; card: Card; index: number } | undefined {
  for (const message of [...game.messages].reverse()) {
    const card = cardOf(message);
    const roll =
      card?.actor === by ? ownRollsOf(card).find(({ purpose }) => purpose === (options.option ?? "check")) : undefined;
    if (card && roll) return { message, card, index: roll.index };
  }
  return undefined;
}

async function whyNoReroll(intent: Intent): Promise<Text | null> {
  const roll = latestRoll(intent);
  const payment = roll
    ? paymentForReroll(await loadSnapshot(whereOf(roll.card)), roll.card, roll.index)
    : { problem: say("Card.noSuchRoll") };
  return "problem" in payment ? payment.problem : null;
}

async function act(actor: unknown, action: string, options: Given = {}): Promise<ChatMessage | null> {
  const intent = readIntent(actor, action, options);
  if (isEnding(action)) return end(action, intent.by, intent.dice, intent.token?.parent?.id ?? undefined);
  if (action === "wait") return wait(intent.options.amount ?? 0, intent.dice);
  if (action !== "reroll") return perform(intent);
  const roll = latestRoll(intent);
  if (!roll) warn(say("Card.noSuchRoll"));
  return roll && (await reroll(roll.message, roll.index, { dice: intent.dice })) ? roll.message : null;
}

const explain = (reason: Text, kind: Refusal["kind"]) => ({
  key: typeof reason === "object" && "key" in reason ? reason.key : "",
  text: translate(reason),
  overridable: kind === "rule",
});

async function preview(actor: unknown, action: string, options: Given = {}) {
  const intent = readIntent(actor, action, options);
  if (isEnding(action) || action === "reroll" || action === "wait") {
    const obstacle =
      action === "reroll"
        ? await whyNoReroll(intent)
        : await whyNotEnd(action === "wait" ? "end-battle" : action, intent.by);
    return { refusals: obstacle ? [explain(obstacle, "impossible")] : [], tests: [], expectedDamage: null };
  }
  const planned = planFor(await snapshotFor(intent), intent);
  await rejectUnknownIds(planned);
  const { obstacles, tests, expectedDamage } = planned.plan;
  return {
    refusals: obstacles.map(({ reason, kind }) => explain(reason, kind)),
    tests: tests.map(({ title, base, modifier, odds, oddsWithPrayer, modifiers }) => ({
      title: translate(title),
      stat: base.value,
      modifier,
      odds,
      oddsWithPrayer,
      modifiers: modifiers.map(({ id, label, value, on }) => ({ id, label: translate(label), value, on })),
    })),
    expectedDamage,
  };
}

/** The answer as the numbers that a step carries: indexes of ticked choices, a value for each counter, or a plain yes. */
function picksFor(prompt: Prompt | undefined, { hits = [], spend, accept }: Given): number[] {
  if (spend !== undefined) {
    const spent = tallies(spend);
    const ids = prompt?.spending?.counters.map(({ id }) => id) ?? [];
    if (!spent || Object.keys(spent).some((id) => !ids.includes(id))) throw badOption("spend");
    checkLimits("spend", spent);
    return ids.map((id) => spent[id] ?? 0);
  }
  const picks: unknown = accept ? [0] : hits === "all" ? [...(prompt?.choices.keys() ?? [])] : hits;
  if (!Array.isArray(picks) || !picks.every((pick) => typeof pick === "number")) throw badOption("hits");
  return picks;
}

function respond(message: ChatMessage, prompt: string | string[], answer: Given = {}): Promise<boolean> {
  const prompts = [prompt].flat();
  const picks = picksFor(
    cardOf(message)?.prompts.find(({ id }) => id === prompts[0]),
    answer,
  );
  return requestStep({ do: "answer", prompts, picks, ...stepOn(message) }, readDice(answer.dice));
}

async function actionPoints(actor: unknown): Promise<number> {
  const focus = creature(actor) ?? "";
  const world = (await loadSnapshot({ focus })).world as HorizonWorld;
  const person = personAt(world, focus);
  if (!person) throw badOption("actor");
  return pointsLeft(world, person);
}

function setCover(actor: unknown, cover: string | { rating: number; share: number }): Promise<ChatMessage | null> {
  const kind = typeof cover === "string" ? { cover } : { cover: "custom", amount: cover.rating, share: cover.share };
  return act(null, "set-cover", { target: actor, ...kind });
}

/** `game.system.api`. Macros and modules rely on it, so nothing here may be taken away; see docs/api.md. */
export const api = {
  act,
  preview,
  apply: (message: ChatMessage, { dice, force }: Given = {}) =>
    requestStep({ do: "apply", ...stepOn(message), ...(force === true && { force }) }, readDice(dice)),
  undo: (message: ChatMessage) => requestStep({ do: "undo", ...stepOn(message) }),
  respond,
  reroll,
  find: findEntry,
  give: async (actor: Actor.Implementation, item: Item.Implementation | string, how?: Giving) =>
    (await import("../play/inventory/outfit")).give(actor, item, how),
  setClass: async (actor: Actor.Implementation, role: Item.Implementation | string, { choice = "" } = {}) =>
    (await import("../play/inventory/outfit")).setClass(actor, role, choice),
  setCover,
  actionPoints,
  darkness: darknessPoints,
  dice: { CheckRoll, CastRoll, PoolRoll },
};
