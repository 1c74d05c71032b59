import { isRuling } from "../data/rulesets";
import { type DiceScript, Tray } from "../dice/tray";
import { InputError, warn } from "../foundry/i18n";
import { mayOverride, playersSeeDarkness } from "../foundry/settings";
import { currentRollMode, type RollMode } from "../foundry/version";
import type { Options } from "../rules/core/options";
import { type Planned, Refused, resolveAction } from "../rules/core/ruleset";
import { stampOf } from "../rules/core/state";
import { say } from "../rules/core/text";
import { composeCard, payFor } from "./cards/compose";
import { cardOf, postCard, postWhispers, whereOf } from "./cards/messages";
import { requestStep } from "./cards/relay";
import { openPrompts, owesTurnRoll, owns } from "./cards/rights";
import { findEntry } from "./catalogue";
import { chanceOf } from "./chance";
import { takeBack } from "./commit";
import { announce, modulesAllow } from "./hooks";
import { inTurn } from "./queue";
import { actorAt, type Drag, type Stage, takeStage } from "./stage";

export interface Intent {
  /** The actor's UUID; empty for a ruling. */
  by: string;
  action: string;
  options: Options;
  mode?: RollMode | undefined;
  dice?: DiceScript | undefined;
  /** Set when the move has happened already, and is only counted. */
  dragged?: Drag;
}

export function stageFor({ by, action, options, dragged }: Intent): Promise<Stage> {
  const { target = "", source = "", others = [] } = options;
  return takeStage({
    focus: isRuling(action) ? target : by,
    include: [target, source, ...others],
    dragged,
    ...(action === "darkness" ? { ruleset: "horizon", everyone: true } : {}),
  });
}

/** Plans it for this user, who may act only for what he owns, and override only if he is allowed. */
export function planFor(stage: Stage, { by, action, options, dragged }: Intent): Planned {
  const override = !!dragged || (!!options.override && mayOverride());
  const planned = stage.rules.planAction(stage.world, by, action, { ...options, override });
  if (action === "darkness" && !game.user.isGM) planned.plan.impossible("Refusal.gmOnly");
  const subject = isRuling(action) ? planned.plan.target : (planned.player ?? planned.actor);
  if (subject && !owns(game.user, subject.ref) && !dragged)
    planned.plan.impossible("Refusal.notYours", { name: subject.name });
  if (planned.actor && planned.cost && owesTurnRoll(planned.actor.ref, stampOf(stage.world.turn)))
    planned.plan.refuse("Refusal.rollOwed");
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

async function post(intent: Intent): Promise<ChatMessage | null> {
  const { action, dragged } = intent;
  const stage = await stageFor(intent);
  const planned = planFor(stage, intent);
  await rejectUnknownIds(planned);
  const { plan } = planned;
  for (const { reason } of dragged ? plan.refusals : plan.obstacles.slice(0, 1)) warn(reason);
  if (plan.obstacles.length) return null;

  const mode = intent.mode ?? currentRollMode();
  const tray = new Tray(intent.dice, mode !== "blind");
  const resolved = await resolveAction(planned, chanceOf(tray));
  const card = composeCard(action, planned, resolved, stage, tray);
  // Applying at once would tell the player how his blind roll went.
  if (mode === "blind" && card.tests.length) card.immediate = false;
  await payFor(card, stage, tray, dragged);
  const tookAction = card.costs.some((cost) => cost.kind === "mark" && ["halves", "points"].includes(cost.name));
  if (dragged && !tookAction && card.status === "applied" && card.lines.length + card.aftermath.length === 1)
    return null;

  const speaker = { actor: stage.actors.get(card.actor), token: stage.tokens.get(card.actor) };
  const hidden =
    (dragged?.token.hidden ??
      (action === "darkness" && !playersSeeDarkness() && !actorAt(card.target)?.hasPlayerOwner)) &&
    mode === "public";
  const message = await postCard({ card, rolls: tray.rolls, speaker, audience: hidden ? "gm" : mode });
  if (message) await postWhispers(resolved.whispers, tray, speaker.actor);
  else await takeBack(whereOf(card), card.reversals, tray);
  return message;
}

/** Applies a card that needs no Apply but that its author couldn't write himself. */
export async function applyIfImmediate(message: ChatMessage, dice?: DiceScript): Promise<void> {
  const card = cardOf(message);
  if (!message.id || !card?.immediate || card.status !== "pending" || openPrompts(card).length) return;
  await requestStep({ do: "apply", message: message.id, revision: card.revision }, dice);
}

/** Snapshot, resolve, pay, post. Null when it is refused, which the user is told. */
export async function perform(intent: Intent): Promise<ChatMessage | null> {
  if (!modulesAllow(actorAt(intent.by), intent.action, intent.options)) return null;
  const message = await inTurn(() => post(intent)).catch((error: unknown) => {
    if (!(error instanceof Refused)) throw error;
    warn(error.reason);
    return null;
  });
  if (!message) return null;
  announce("act", message);
  await applyIfImmediate(message, intent.dice);
  return message;
}
