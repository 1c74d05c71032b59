import { exportChat } from "../client/apps/chat-log.js";
import { game, onChange } from "../client/globals.js";
import { i18n } from "../client/i18n.js";
import { chosenMode, MODE_KEY, MODES } from "../client/message-modes.js";
import { reportError } from "../client/session.js";
import { download, h, hint, iconButton, select } from "./dom.js";
import { label } from "./labels.js";

const SHOWN_ON_LOAD = 100;

function modeSelector() {
  const options = Object.entries(MODES).map(([mode, entry]) => [mode, i18n.localize(entry.label)]);
  const onchange = ({ target }) => game.settings.set("core", MODE_KEY, target.value);
  const selector = select(options, chosenMode(), { "data-switch": "mode", onchange });
  onChange((topic) => topic === "setting" && (selector.value = chosenMode()));
  return h("label", { class: "table-mode" }, label("rollMode"), selector);
}

function footer() {
  const save = () => download("chat-log.txt", exportChat());
  const tool = game.user.isGM && iconButton("floppy-disk", label("exportChat"), save, { "data-action": "exportChat" });
  return h("div", { class: "table-chat-footer" }, modeSelector(), tool);
}

export function buildChat() {
  // Foundry keeps its chat log light, whatever the theme of the page.
  const log = h("ol", { class: "chat-log plain themed theme-light" });
  const scroller = h("div", { id: "chat", class: "chat-scroll", tabindex: 0 }, log, hint(label("chatHint")));
  const scrollDown = () => (scroller.scrollTop = scroller.scrollHeight);
  const cards = new Map();
  let queue = Promise.resolve();

  async function draw(message, isNew) {
    const shown = game.messages.has(message.id) && message.visible;
    const card = shown ? await message.renderHTML() : null;
    const wasAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
    const prior = cards.get(message.id);
    if (!card) prior?.remove();
    else if (prior) prior.replaceWith(card);
    else log.append(card);
    cards.set(message.id, card);
    if (isNew || wasAtEnd) scrollDown();
  }

  // One at a time, so that a slow card neither changes the order nor overwrites a newer state of itself.
  function enqueue(message, isNew) {
    scroller.toggleAttribute("data-drawing", true);
    const last = (queue = queue.then(() => draw(message, isNew)).catch(reportError));
    last.then(() => scroller.toggleAttribute("data-drawing", queue !== last));
  }
  for (const message of game.messages.contents.slice(-SHOWN_ON_LOAD)) enqueue(message, true);
  onChange((topic, subject) => {
    const isWrite = ["create", "update", "delete"].includes(topic);
    if (isWrite && subject.documentName === "ChatMessage") enqueue(subject, topic === "create");
  });
  return { elements: [scroller, footer()], scrollDown, drawn: queue };
}
