import { isRuling } from "../../rulesets/registry";
import type { DiceScript } from "../../dice/roller";
import { InputError, warn } from "../../foundry/i18n";
import { hidesNumbers, mayOverride } from "../../foundry/settings";
import type { RollMode } from "../../foundry/version";
import type { Options } from "../../rules/core/options";
import { type Planned, Refused } from "../../rules/core/ruleset";
import { type Ref, stampOf } from "../../rules/core/state";
import { type Phrase, say } from "../../rules/core/text";
import { veil } from "../../rules/core/veil";
import { cardOf } from "../cards/messages";
import { requestStep } from "../cards/relay";
import { openPrompts, owns } from "../cards/rights";
import { cardAwaitedBy } from "../cards/waiting";
import { findEntry } from "../snapshot/catalogue";
import type { View } from "../../engine/cards/draft";
import { announce, modulesAllow } from "./hooks";
import { newQueue } from "../writes/queue";
import { actorAt } from "../snapshot/actors";
import { type Drag, hideSecrets, type RulesSnapshot, loadSnapshot } from "../snapshot/snapshot";
import { refusesWrites } from "../upgrade/guard";

export interface Intent {
  /** The actor's UUID; empty for a ruling. */
  by: string;
  action: string;
  options: Options;
  mode?: RollMode | undefined;
  dice?: DiceScript | undefined;
  /** Set when the move has happened already, and is only counted. */
  dragged?: Drag;
  /** The token that was used, where that is known: the actor's, or else the target's. */
  token?: TokenDocument | undefined;
}

export async function snapshotFor(
  { by, action, options, dragged, token }: Intent,
  scene = token?.parent?.id,
): Promise<RulesSnapshot> {
  const { target = "", source = "", others = [] } = options;
  return loadSnapshot({
    focus: (await isRuling(action)) ? target : by,
    include: [target, source, ...others],
    dragged,
    token: token?.id ?? "",
    ...(scene ? { scene } : {}),
    ...(action === "darkness" ? { ruleset: "horizon", everyone: true } : {}),
  });
}

/** What a plan has to know of whoever acts. */
export interface ActingUser {
  isGM: boolean;
  owns(ref: Ref): boolean;
  awaits(ref: Ref, turn: string): Phrase | null;
}

export function planAs({ world, rules }: View, by: Ref, action: string, options: Options, user: ActingUser): Planned {
  if (!user.isGM) veil(world, by);
  const planned = rules.planAction(world, by, action, options);
  planned.plan.userOwns = (ref) => user.owns(ref);
  if (planned.plan.gmOnly && !user.isGM) planned.plan.impossible("Refusal.gmOnly");
  const subject = rules.isRuling(action) ? planned.plan.target : (planned.player ?? planned.actor);
  if (subject && !user.owns(subject.ref)) planned.plan.impossible("Refusal.notYours", { name: subject.name });
  const awaited = planned.actor && planned.cost && user.awaits(planned.actor.ref, stampOf(world.turn));
  if (awaited) planned.plan.refuse(awaited.key, awaited.args);
  return planned;
}

export const allowedOptions = ({ options, dragged }: Intent): Options => ({
  ...options,
  override: !!dragged || (!!options.override && mayOverride()),
});

/** Plans it for this user, who may act only for what they own, and override only if they are allowed. */
export const planToRoll = (snapshot: RulesSnapshot, intent: Intent): Planned =>
  planAs(snapshot, intent.by, intent.action, allowedOptions(intent), {
    isGM: game.user.isGM,
    owns: (ref) => !!intent.dragged || owns(game.user, ref),
    awaits: cardAwaitedBy,
  });

/** The same plan, as this user may see it. It names no secret, so it is for showing and never for rolling. */
export function planFor(snapshot: RulesSnapshot, intent: Intent): Planned {
  hideSecrets(snapshot);
  const planned = planToRoll(snapshot, intent);
  if (hidesNumbers()) planned.plan.expectedDamage = null;
  return planned;
}

/** Lacking something that exists is a refusal. Naming something that doesn't is a mistake in a macro. */
export async function rejectUnknownIds({ plan }: Planned): Promise<void> {
  for (const { unknown } of plan.refusals) {
    const isItemId = /^[a-zA-Z0-9]{16}$/.test(unknown ?? "");
    if (unknown && !isItemId && !(await findEntry(unknown)))
      throw new InputError(say("Refusal.unknown", { id: unknown }));
  }
}

/** Applies a card that needs no Apply but that its author couldn't write himself. */
export async function applyIfImmediate(message: ChatMessage, dice?: DiceScript): Promise<void> {
  const card = cardOf(message);
  if (!message.id || !card?.immediate || card.unpaid || card.status !== "pending" || openPrompts(card).length) return;
  await requestStep({ do: "apply", message: message.id, revision: card.revision }, dice);
}

/** So that his next action is planned with the costs of the last one paid. */
const oneActionAtATime = newQueue();

/** Snapshot, resolve, post, pay. Null when it is refused, which the user is told. */
export async function perform(intent: Intent): Promise<ChatMessage | null> {
  if (refusesWrites() || !modulesAllow(actorAt(intent.by), intent.action, intent.options)) return null;
  const message = await oneActionAtATime(async () => (await import("./post")).post(intent)).catch((error: unknown) => {
    if (!(error instanceof Refused)) throw error;
    warn(error.reason);
    return null;
  });
  if (!message) return null;
  announce("act", message);
  await applyIfImmediate(message, intent.dice);
  return message;
}
