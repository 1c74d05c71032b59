import { onChange } from "../client/globals.js";
import { permanent, shownNotifications } from "../client/notifications.js";
import { stripActiveMarkup } from "../common/markup.js";
import { h } from "./dom.js";

const LIFETIME_MS = 6000;

export function buildToasts() {
  const list = h("div", { id: "notifications", role: "status" });
  const toasts = new WeakMap();
  const show = (notification) => {
    const { type, message, pct, removed } = notification;
    if (!toasts.has(notification)) {
      toasts.set(notification, list.appendChild(h("div", { class: `notification ${type}` })));
    }
    const toast = Object.assign(toasts.get(notification), { onclick: () => toast.remove() });
    // Foundry may take the text as HTML, so a name that the system does not escape shows up here as markup too.
    toast.innerHTML = stripActiveMarkup(message);
    if (pct !== undefined) toast.append(h("progress", { value: pct, "aria-label": toast.textContent }));
    if (removed) toast.remove();
    else if (!(pct < 1) && !permanent.has(notification)) setTimeout(() => toast.remove(), LIFETIME_MS);
  };
  shownNotifications.forEach(show);
  onChange((topic, notification) => topic === "notification" && show(notification));
  return list;
}
