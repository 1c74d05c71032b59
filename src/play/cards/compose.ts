import type { Card } from "../../data/message/card";
import type { Tray } from "../../dice/tray";
import { appliesAtOnce } from "../../foundry/settings";
import { stampOf } from "../../rules/core/state";
import type { Planned, Resolved } from "../../rules/core/ruleset";
import { commit } from "../commit";
import type { Drag, Stage } from "../stage";
import { mayWrite } from "../writer";
import { blankCard, whereOf } from "./messages";

export function composeCard(
  action: string,
  { plan, actor, cost }: Planned,
  resolved: Resolved,
  stage: Stage,
  tray: Tray,
): Card {
  const { title, subtitle, icon, target, options } = plan;
  const { lines, tests, prompts, costs, changes } = resolved;
  return {
    ...blankCard(action, { title, subtitle, cost, icon, target: target && target !== actor ? target.name : "" }),
    ...{ options, lines, tests, prompts, costs, changes },
    ruleset: stage.ruleset,
    actor: actor?.ref ?? "",
    target: target?.ref ?? "",
    scene: stage.scene?.id ?? "",
    turn: stampOf(stage.world.turn),
    tape: tray.tape,
    scripted: tray.scripted,
    immediate: resolved.immediate || appliesAtOnce(),
    status: "pending",
  };
}

/**
 * Pays the card's costs, and makes its changes too if they need no Apply and are this user's to make.
 * A cost that he can't pay himself, like the rounds of a vehicle that isn't his, joins the changes.
 */
export async function payFor(card: Card, stage: Stage, tray: Tray, dragged?: Drag): Promise<void> {
  const where = { ...whereOf(card), dragged };
  const own = card.costs.filter((cost) => mayWrite(stage, [cost]));
  if (own.length < card.costs.length && !card.changes.length) card.immediate = true;
  card.changes = [...card.costs.filter((cost) => !own.includes(cost)), ...card.changes];
  card.costs = own;

  const whole = !card.prompts.length && (card.immediate || !card.changes.length);
  let committed =
    whole && mayWrite(stage, card.changes) ? await commit(where, [...card.costs, ...card.changes], tray) : null;
  if (committed) card.status = "applied";
  committed ??= await commit(where, card.costs, tray);
  if (!committed) {
    // Even his own costs lead to something that he may not write, as when he bleeds to death holding someone.
    Object.assign(card, { costs: [], changes: [...card.costs, ...card.changes] });
    return;
  }
  card.reversals = committed.reversals;
  card.aftermath = committed.lines;
}
