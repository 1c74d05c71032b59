import { onChange } from "../client/globals.js";
import { shownNotifications } from "../client/notifications.js";
import { stripActiveMarkup } from "../common/markup.js";
import { h } from "./dom.js";

const LIFETIME_MS = 6000;

export function buildToasts() {
  const list = h("div", { id: "notifications", role: "status" });
  const show = ({ type, message }) => {
    const toast = h("div", { class: `notification ${type}`, onclick: () => toast.remove() });
    // Foundry may take the text as HTML, so a name that the system does not escape shows up here as markup too.
    toast.innerHTML = stripActiveMarkup(message);
    list.append(toast);
    setTimeout(() => toast.remove(), LIFETIME_MS);
  };
  shownNotifications.forEach(show);
  onChange((topic, notification) => topic === "notification" && show(notification));
  return list;
}
