import type { Card } from "../../data/message/card";
import { type Planned, Refused, resolveAction } from "../../rules/core/ruleset";
import { stampOf } from "../../rules/core/state";
import type { Committed, Draft } from "./draft";
import { blankCard, whereOf } from "../../play/cards/messages";

/** What a card says of its action that the rules don't work out. */
export interface CardContext extends Pick<Card, "action" | "ruleset" | "scene" | "token" | "draggedFrom"> {
  /** The world setting that applies every card at once. */
  atOnce: boolean;
  blind: boolean;
}

/** Rolls the plan. The card's costs are not paid yet. */
export async function composeCard(
  planned: Planned,
  { atOnce, blind, ...setting }: CardContext,
  draft: Draft,
): Promise<Card> {
  const { plan, actor, cost } = planned;
  const { lines, tests, prompts, costs, changes, reckonings, whispers, immediate } = await resolveAction(
    planned,
    draft.chance,
  );
  const { title, subtitle, icon, target, options } = plan;
  draft.whispers.push(...whispers);
  return {
    ...blankCard(setting.action, {
      title,
      subtitle,
      cost,
      icon,
      target: target && target !== actor ? target.name : "",
    }),
    ...setting,
    options,
    lines,
    tests,
    prompts,
    costs,
    changes,
    reckonings,
    actor: actor?.ref ?? "",
    target: target?.ref ?? "",
    turn: stampOf(plan.world.turn),
    time: plan.world.now,
    tape: [...draft.tape],
    // Applying at once would tell the player how his blind roll went.
    immediate: (immediate || atOnce) && !(blind && tests.length),
    status: "pending",
    unpaid: true,
  };
}

/**
 * Pays the card's costs, and makes its changes too if they need no Apply. With no GM online, a cost that the player
 * can't pay himself, like the rounds of a vehicle that isn't his, joins the changes.
 */
export async function payFor(card: Card, draft: Draft, where = whereOf(card)): Promise<void> {
  const own = card.costs.filter((cost) => draft.source.mayWrite([cost]));
  if (own.length < card.costs.length && !card.changes.length) card.immediate = true;
  card.changes = [...card.costs.filter((cost) => !own.includes(cost)), ...card.changes];
  card.costs = own;
  card.unpaid = false;

  const whole = !card.prompts.length && (card.immediate || !card.changes.length);
  // What has gone stale between the roll and now stays on the card, and its Apply says why.
  const commit = (all: boolean): Promise<Committed | null> =>
    draft.commit(where, card, card.costs, all).catch((error: unknown) => {
      if (error instanceof Refused) return null;
      throw error;
    });
  let committed = whole && draft.source.mayWrite(card.changes) ? await commit(true) : null;
  if (committed) card.status = "applied";
  committed ??= await commit(false);
  if (!committed) {
    // Even the user's own costs may lead to something that the user can't write, like a holder bleeding to death.
    Object.assign(card, { costs: [], changes: [...card.costs, ...card.changes] });
    return;
  }
  card.reversals = committed.reversals;
  card.aftermath = committed.lines;
}

/** A drag gets no card if it takes no action and there is nothing to tell. */
export const isSilentDrag = ({ draggedFrom, costs, prompts, immediate, changes, lines, aftermath }: Card): boolean =>
  draggedFrom.length > 0 &&
  !costs.some((cost) => cost.kind === "mark" && ["halves", "points"].includes(cost.name)) &&
  !prompts.length &&
  (immediate || !changes.length) &&
  lines.length + aftermath.length === 1;
