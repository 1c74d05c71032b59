// A turn's card says that the turn is lost, and the card that gave the effect says why.
import { phaseOf } from "../../engine/cards/phase";
import { AFFLICTIONS } from "../../rules/conditions/table";
import type { Effect } from "../../rules/core/effects";
import type { Line } from "../../rules/core/outcome";
import { say, type Text } from "../../rules/core/text";
import { subjectOf } from "../cards/censor";
import { keyOf } from "./deeds";
import { readLog } from "./log";
import { type PublicCard, publicCardOf } from "./public-cards";

const isLostTurn = ({ text }: Line): boolean => keyOf(text) === "Line.noTurn";

const costsActions = ({ rules, status }: Effect): boolean =>
  [...rules, ...(AFFLICTIONS[status]?.rules ?? [])].some(
    ({ kind, value }) => kind === "lose-actions" || (kind === "action-cap" && !value),
  );

/** The label of the latest such effect that those cards have put on the creature and left there. */
function causeIn(cards: PublicCard[], name: string | undefined): Text | undefined {
  const held = new Map<string, Text>();
  for (const { card, nameOf } of cards) {
    for (const change of [...card.costs, ...(phaseOf(card) === "applied" ? card.changes : [])]) {
      if (change.kind === "remove-effect") held.delete(change.id);
      else if (change.kind === "add-effect" && costsActions(change.effect) && nameOf(change.ref) === name)
        held.set(change.effect.id, change.effect.label);
    }
  }
  return [...held.values()].at(-1);
}

/** The message's public card, with the cause of each lost turn that its battle's public cards know. */
export function explainedCardOf(message: ChatMessage): PublicCard | null {
  const told = publicCardOf(message);
  if (!told?.card.lines.some(isLostTurn)) return told;
  const log = readLog();
  const place = log.findIndex((each) => each.message === message);
  const soFar = log
    .slice(0, place + 1)
    .flatMap((each) => (each.battle === log[place]?.battle && publicCardOf(each.message)) || []);
  const lines = told.card.lines.map((line) => {
    const name = subjectOf(line.text);
    const cause = isLostTurn(line) && causeIn(soFar, name);
    return name && cause ? { ...line, text: say("Post.turnLostTo", { name, cause }) } : line;
  });
  return { ...told, card: { ...told.card, lines } };
}
