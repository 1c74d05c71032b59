import { api } from "../../api/api";
import type { Card } from "../../engine/cards/card";
import { phaseOf } from "../../engine/cards/phase";
import { t } from "../../foundry/i18n";
import { templatePath } from "../../foundry/system";
import { asSeen, isWhollyAbout, secretsOn } from "../../play/cards/censor";
import { cardOf, isReadable } from "../../play/cards/messages";
import { acceptAll } from "../../play/cards/relay";
import { TOGETHER } from "../../rules/core/orders";
import type { Line } from "../../rules/core/outcome";
import { NEXT_ROOM, ROLL_REQUEST } from "../../rules/core/party";
import { launch } from "../actions/launch";
import { keepLive } from "../away/live-cards";
import { withPostButton } from "../post/register";
import { drawWelcome, isWelcome } from "../welcome/greeting";
import { isRepeatClick, renderTemplate } from "../windows/base";
import { closestTo } from "../windows/dom";
import { applyCard, loadCounters, spend } from "./apply";
import { addOdds, npcRollsOf } from "./roll-prompts";
import { cardView } from "./view";

let partials: Promise<unknown> | undefined;

type Handler = (message: ChatMessage, card: Card, button: HTMLElement) => Promise<unknown>;

const promptOf = (button: HTMLElement): HTMLElement | null => button.closest<HTMLElement>("[data-prompt]");

const woundOf = ({ dataset }: HTMLElement) => ({ target: dataset.ref ?? "", option: dataset.id ?? "" });

/** The actor's token on the card's scene. An action started from a card happens there, whichever scene is in view. */
const tokenOn = ({ scene }: Card, ref: string): TokenDocument | undefined =>
  game.scenes.get(scene)?.tokens.find(({ actor }) => actor?.uuid === ref);

const BUTTONS: Record<string, Handler> = {
  apply: applyCard,
  acceptAll,
  dequeue: async (message) => (await import("../../play/away/queueing")).dequeue(message),
  undo: (message) => api.undo(message),
  decline: (message, _card, button) => api.respond(message, promptOf(button)?.dataset.prompt ?? ""),
  answer: (message, _card, button) => {
    const prompt = promptOf(button);
    const hits = [...(prompt?.querySelectorAll<HTMLInputElement>("input:checked") ?? [])].map(({ value }) =>
      Number(value),
    );
    return api.respond(message, prompt?.dataset.prompt ?? "", { hits });
  },
  accept: (message, _card, button) => api.respond(message, promptOf(button)?.dataset.prompt ?? "", { accept: true }),
  spend: (message, card, button) => spend(message, card, promptOf(button)?.dataset.prompt ?? ""),
  rollAll: (message, card) =>
    api.respond(
      message,
      npcRollsOf(card).map(({ id }) => id),
    ),
  reroll: (message, _card, { dataset }) => api.reroll(message, Number(dataset.index)),
  afflict: (_message, card) =>
    launch("", "afflict", { target: card.target, source: card.actor }, false, tokenOn(card, card.target)),
  offer: (_message, card, { dataset }) => {
    const { ref, action, options } = JSON.parse(dataset.offer ?? "") as NonNullable<Line["offer"]>;
    return launch(ref, action, options, false, tokenOn(card, ref));
  },
  nameWound: (_message, _card, button) => launch("", "name-wound", woundOf(button)),
  drawWound: (_message, _card, button) => launch("", "name-wound", woundOf(button), true),
};

async function onClick(message: ChatMessage, card: Card, event: Event): Promise<void> {
  const button = closestTo(event, "button[data-card]") as HTMLButtonElement | null;
  if (!button || button.disabled || isRepeatClick(event)) return;
  button.disabled = true;
  try {
    await BUTTONS[button.dataset.card ?? ""]?.(message, card, button);
  } finally {
    button.disabled = false;
  }
}

/** What some cards add to the usual drawing. */
type Finish = (element: HTMLElement, message: ChatMessage, card: Card) => Promise<void>;

function finishOf({ action, span }: Card): Promise<{ finish: Finish }> | null {
  if (action === TOGETHER) return import("./orders");
  if (action === ROLL_REQUEST) return import("./request");
  if (action === NEXT_ROOM) return import("./refits");
  if (action === "end-battle" && game.user.isGM) return import("../recap/offer");
  return span.length ? import("./time") : null;
}

/** A card is drawn as it is posted, and again once it is paid for, when it mostly looks the same. */
const spares = new WeakMap<ChatMessage, { view: string; element: HTMLElement }>();

async function cardElement(message: ChatMessage, card: Card): Promise<HTMLElement> {
  const [view, spare] = [cardView(message, card), spares.get(message)];
  spares.delete(message);
  if (spare && spare.view === JSON.stringify(view)) return spare.element;
  await (partials ??= foundry.applications.handlebars.loadTemplates([templatePath("cards/line")]));
  const element = document.createElement("div");
  element.innerHTML = await renderTemplate(templatePath("cards/card"), view);
  if (phaseOf(card) === "unpaid")
    spares.set(message, { view: JSON.stringify(view), element: element.cloneNode(true) as HTMLElement });
  return element;
}

/** Draws the card for this user: in the user's language, with only the buttons that the user may press. */
export async function drawCard(message: ChatMessage): Promise<HTMLElement | null> {
  const whole = cardOf(message);
  // Every user gets a stub for a private roll.
  const isVisible = isReadable(message);
  if (!whole) return isVisible && isWelcome(message) && game.user.isGM ? drawWelcome() : null;
  if (!isVisible || isWhollyAbout(whole, secretsOn(whole))) {
    // Foundry's own stub has a block for each roll, which would tell a hit from a miss.
    const stub = Object.assign(document.createElement("p"), { textContent: t("Secret.private") });
    stub.hidden = isVisible || !message.rolls.length;
    return stub;
  }
  const card = asSeen(whole);
  const isLoot = card.action === "loot" || !!card.options.loot;
  const loot = isLoot && (await (await import("../loot/draw")).drawLoot(message, card));
  if (loot) return withPostButton(loot, message);
  const holder = await cardElement(message, card);
  await (await finishOf(card))?.finish(holder, message, card);
  await addOdds(holder, card);
  if (holder.querySelector(".jh-budget")) await (await loadCounters()).activateCounters(holder, message, card);
  holder.addEventListener("click", (event) => void onClick(message, card, event));
  keepLive(message, holder);
  return withPostButton(holder, message);
}
