import type { RollHistoryEntry } from "../../rules/core/dice";
import { Refused } from "../../rules/core/ruleset";
import { say } from "../../rules/core/text";
import { veil } from "../../rules/conditions/veil";
import { type DiceScript, whereOf } from "../environment";
import type { Card } from "./card";
import { composeCard, payFor } from "./compose";
import type { Draft } from "./draft";
import { paymentForReroll } from "./own-rolls";

/** Repeats the history but for one roll. Any further dice that the new result calls for are rolled. */
function allBut(history: RollHistoryEntry[], except: number): DiceScript {
  const left = history.map((entry, index) => ({ ...entry, again: index === except }));
  return (purpose, count, faces) => {
    const at = left.findIndex(
      (entry) => entry.purpose === purpose && entry.faces === faces && entry.results.length === count,
    );
    const [entry] = at < 0 ? [] : left.splice(at, 1);
    return entry && !entry.again ? entry.results : undefined;
  };
}

/** Undoes the action and plays it again with one roll made anew, so that its costs are paid once. */
export async function reroll(card: Card, index: number, draft: Draft): Promise<void> {
  const where = { ...whereOf(card), include: [card.target, ...(card.options.others ?? [])] };
  const payment = paymentForReroll(await draft.snapshot(where), card, index);
  if ("problem" in payment) throw new Refused(payment.problem);
  if (!(await draft.takeBack(where, card))) throw new Refused(say("Card.noGM"));

  const { world, rules } = await draft.snapshot(where);
  if (!world.entities.get(card.actor)?.hidden) veil(world, card.actor);
  const planned = rules.planAction(world, card.actor, card.action, { ...card.options, override: true });
  if (planned.plan.obstacles.length) throw new Refused(planned.plan.obstacles.map(({ reason }) => reason));
  // The action was allowed when it was first rolled.
  planned.plan.refusals.length = 0;
  draft.kept = allBut(card.tape, index);
  const { action, ruleset, scene, token, draggedFrom, options, scripted, serial, revision, handedOn, takenBack } = card;
  const context = { action, ruleset, scene, token, draggedFrom, atOnce: draft.environment.appliesAtOnce, blind: false };
  const next = await composeCard(planned, context, draft);
  next.lines.unshift({ text: say("Line.rerolled", { old: card.tape[index]?.results.join(", ") ?? "" }), tone: "" });
  next.costs.push({ kind: "remove-effect", ref: card.actor, id: payment.effect });
  await payFor(next, draft, where);
  Object.assign(card, next, {
    options,
    scripted,
    serial,
    handedOn,
    takenBack,
    cast: card.cast,
    revision: revision + 1,
  });
}
