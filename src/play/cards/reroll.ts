import type { Card } from "../../data/message/card";
import { type DiceScript, Tray } from "../../dice/tray";
import type { Purpose, TapeEntry } from "../../rules/core/dice";
import { stampOf } from "../../rules/core/state";
import { say, type Text } from "../../rules/core/text";
import { resolveAction } from "../../rules/core/ruleset";
import { luckOf } from "../../rules/junk/talents/luck";
import { chanceOf } from "../chance";
import { commit, takeBack } from "../commit";
import { takeStage } from "../stage";
import { composeCard, payFor } from "./compose";
import { postWhispers, updateCard, whereOf } from "./messages";

const OWN_ROLLS: Purpose[] = ["check", "cast", "rider", "damage"];

/** The rolls on a card that are the actor's own, with their places on its tape. */
export const ownRollsOf = ({ tape }: Card): (TapeEntry & { index: number })[] =>
  tape.map((entry, index) => ({ ...entry, index })).filter(({ purpose }) => OWN_ROLLS.includes(purpose));

/** Plays the tape again, except for one roll. Dice that the new result calls for beyond the tape are fresh. */
function replay(tape: TapeEntry[], except: number, fresh: DiceScript | undefined): DiceScript {
  const left = tape.map((entry, index) => ({ ...entry, again: index === except }));
  return (purpose, count, faces) => {
    const at = left.findIndex(
      (entry) => entry.purpose === purpose && entry.faces === faces && entry.results.length === count,
    );
    const [entry] = at < 0 ? [] : left.splice(at, 1);
    return entry && !entry.again ? entry.results : fresh?.(purpose, count, faces);
  };
}

/** The effect that pays for rerolling that roll, or the reason why he can't. */
export async function luckFor(card: Card, index: number): Promise<{ luck: string } | { problem: Text }> {
  const { world } = await takeStage(whereOf(card));
  const actor = world.entities.get(card.actor);
  const luck = actor && luckOf(actor);
  if (!luck || card.changes.some((change) => change.kind === "add-effect" && change.effect.id === luck))
    return { problem: say("Card.noLuck") };
  if (card.turn !== stampOf(world.turn) || card.status === "undone") return { problem: say("Card.tooLate") };
  return ownRollsOf(card).some((roll) => roll.index === index) ? { luck } : { problem: say("Card.noSuchRoll") };
}

/** Takes the action back and plays it again with one roll made anew, so its costs are paid once. Returns why not. */
export async function reroll(message: ChatMessage, card: Card, index: number, script?: DiceScript): Promise<Text> {
  const payment = await luckFor(card, index);
  if ("problem" in payment) return payment.problem;
  const where = { ...whereOf(card), include: [card.target, ...(card.options.others ?? [])] };
  const tray = new Tray(replay(card.tape, index, script));
  if (!(await takeBack(where, card.reversals, tray))) return say("Card.noGM");
  const stage = await takeStage(where);
  const planned = stage.rules.planAction(stage.world, card.actor, card.action, { ...card.options, override: true });
  if (planned.plan.obstacles.length) {
    const restored = await commit(where, [...card.costs, ...(card.status === "applied" ? card.changes : [])], tray);
    await updateCard(message, { reversals: restored?.reversals ?? [], aftermath: restored?.lines ?? [] });
    return planned.plan.obstacles.map(({ reason }) => reason);
  }
  // It was allowed when it was first rolled.
  planned.plan.refusals.length = 0;
  const resolved = await resolveAction(planned, chanceOf(tray));
  const old = card.tape[index]?.results.join(", ") ?? "";
  resolved.lines.unshift({ text: say("Line.rerolled", { old }), tone: "" });
  resolved.costs.push({ kind: "remove-effect", ref: card.actor, id: payment.luck });
  const next = {
    ...composeCard(card.action, planned, resolved, stage, tray),
    options: card.options,
    scripted: card.scripted || !!script,
  };
  await payFor(next, stage, tray);
  await updateCard(message, { ...next, revision: card.revision + 1 }, tray.rolls, "replace");
  await postWhispers(resolved.whispers, tray, stage.actors.get(card.actor));
  return "";
}
