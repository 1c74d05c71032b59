import { plainDescription } from "../../data/shared/entry";
import { type Card, openPrompts } from "../../engine/cards/card";
import { ownRollsOf } from "../../engine/cards/own-rolls";
import { isOpen, phaseOf } from "../../engine/cards/phase";
import { t, translate } from "../../foundry/i18n";
import { iconPath } from "../../foundry/system";
import { isAnswerQueued } from "../../play/away/queue";
import { secretActorOf } from "../../play/cards/cast";
import { mayWrite } from "../../play/cards/permissions";
import { mayActFor, mayApply, mayDeclineFor, mayUndo, owns } from "../../play/cards/rights";
import { actorAt, combatOf } from "../../play/snapshot/actors";
import { turnOf } from "../../play/snapshot/place";
import { lacksChecksum } from "../../play/verify/checksums";
import type { Prompt } from "../../rules/core/outcome";
import { stampOf } from "../../rules/core/state";
import { queueView } from "../away/queue-view";
import { appsById, appsOf, roleOf } from "../rulesets";
import { accentOf } from "../text/format";
import { hinted, hintOf } from "../text/hints";
import { lineView } from "./line-view";
import { npcRollsOf } from "./roll-prompts";

function promptsView(message: ChatMessage, card: Card) {
  const isMine = (prompt: Prompt): boolean =>
    mayActFor(game.user, message, prompt.who) && !isAnswerQueued(card, prompt);
  // A prompt with no text, like a prayer, is only a button, so it is hidden from users who can't press it.
  const prompts = isOpen(card) ? openPrompts(card).filter((prompt) => prompt.text || isMine(prompt)) : [];
  return prompts.map((prompt) => {
    const { id, kind, text, choices, accept, decline, spending } = prompt;
    return {
      id,
      text: translate(text),
      hint: hintOf(text),
      choices: choices.map(translate),
      kind,
      mine: isMine(prompt),
      accept: translate(accept ?? ""),
      decline:
        (isMine(prompt) || (!isAnswerQueued(card, prompt) && mayDeclineFor(game.user, message, card, prompt))) &&
        translate(decline ?? ""),
      // The first counter takes whatever is left, so it needs no button of its own.
      spending: spending && { counters: spending.counters.slice(1).map(({ id, label }) => ({ id, ...hinted(label) })) },
    };
  });
}

/** The rolls that the user may ask to reroll. Only the cards of the current turn offer any. */
function rerollsView(message: ChatMessage, card: Card) {
  const actor = phaseOf(card) !== "undone" && mayActFor(game.user, message, card.actor) && actorAt(card.actor);
  if (!actor || !appsOf(actor).cards.offersReroll?.(actor, card)) return [];
  if (card.turn !== stampOf(turnOf(combatOf(card.actor, card.scene)))) return [];
  return ownRollsOf(card).map(({ index, purpose, results }) => ({
    index,
    label: `${t(`Purpose.${purpose}`)} (${results.join(", ")})`,
  }));
}

/** The tooltip of a card's title: the description of the item that was used, or else the action's rule. */
function aboutAction({ ruleset, action, actor, options }: Card): string {
  const named = [action, options.power];
  const item = actorAt(actor)?.items.find(
    ({ id, model }) => named.includes(id ?? "") || named.includes(model?.identifier),
  );
  const description = item?.model && plainDescription(item.model.description, item.model.translations);
  // Anyone may read the compendium's text, but what a GM has written may hold a secret.
  if (description) return typeof description === "string" && !item.isOwner ? "" : translate(description);
  const keys = [appsById(ruleset).phrases.aboutAction(action), `Action.${action}.text`];
  const key = keys.find((each) => game.i18n.has(`JH.${each}`));
  return key ? t(key) : "";
}

/** Whether the card needs the warning that it is unverified. Not if its author could make all its changes anyway. */
function isUnchecked(message: ChatMessage, { costs, changes, reversals, prompts, handedOn }: Card): boolean {
  const { author } = message;
  const written = [...costs, ...changes, ...reversals, ...handedOn.map(({ reversal }) => reversal)];
  return (
    lacksChecksum(message) &&
    (prompts.some(({ open }) => open) || (author ? !mayWrite(author, written) : written.length > 0))
  );
}

/** Ships, vehicles and cover take no conditions. */
const isCreature = (actor: Actor.Implementation | null): boolean =>
  !!actor && appsOf(actor).creatures.includes(actor.type);

export function cardView(message: ChatMessage, card: Card) {
  const { heading, status, costs, changes } = card;
  const isUndone = phaseOf(card) === "undone";
  const queue = queueView(message);
  const permitted = mayApply(game.user, message, card) && !queue.commands.includes("apply");
  const waits = openPrompts(card).filter(({ idle }) => !idle);
  const doesSomething = costs.length + changes.length + waits.length + card.span.length > 0;
  const isLasting = doesSomething && !isOpen(card);
  return {
    status,
    faction: accentOf(actorAt(card.actor)),
    icon: iconPath(heading.icon),
    afflictIcon: iconPath("action/afflict"),
    title: translate(heading.title),
    hint: hintOf(heading.title) || aboutAction(card),
    subtitles: [secretActorOf(card) ?? "", heading.subtitle, heading.cost].map(hinted).filter(({ label }) => label),
    target: card.action.startsWith("end-") ? "" : translate(heading.target),
    scripted: card.scripted,
    unverified: isUnchecked(message, card),
    // A card whose lines have headings draws its own.
    lines: (card.lines.some(({ heads }) => heads) ? [] : card.lines).map((line) => lineView(card, line, !isUndone)),
    aftermath: card.aftermath.map((line) => lineView(card, line, true)),
    prompts: promptsView(message, card),
    queue,
    rerolls: rerollsView(message, card),
    stateLabel: isLasting && (isUndone || changes.length) ? t(`Card.${status}`) : "",
    can: {
      apply:
        permitted &&
        changes.length + waits.length > 0 &&
        !waits.some((each) => !!each.decline || roleOf(card, each) === "blocking") &&
        isOpen(card),
      undo: mayUndo(game.user, message, card) && doesSomething && !isUndone && !queue.commands.includes("undo"),
      redo: permitted && mayUndo(game.user, message, card) && doesSomething && isUndone,
      acceptAll: game.user.isGM && isUnchecked(message, card),
      rollAll: game.user.isGM && isOpen(card) && npcRollsOf(card).length > 1,
      afflict:
        !!card.actor &&
        !!heading.target &&
        !isUndone &&
        isCreature(actorAt(card.target)) &&
        owns(game.user, card.target),
    },
  };
}
