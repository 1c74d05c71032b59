import { announce } from "./globals.js";
import { i18n } from "./i18n.js";
import { strict } from "./strict.js";
import { escapeHTML } from "./utils.js";

/** `{ type, message }`; one with a progress bar also has `pct`, and `removed` once it is gone. */
export const shownNotifications = [];
export const permanent = new WeakSet();

function wording(text, { localize = false, format, escape = true }) {
  const message = String(text?.message ?? text);
  if (!format) return localize ? i18n.localize(message) : message;
  const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
  return i18n.format(message, Object.fromEntries(values));
}

function notify(type, text, options = {}) {
  const shown = { type, message: wording(text, options), ...(options.progress && { pct: 0 }) };
  if (options.permanent) permanent.add(shown);
  const change = (changes) => announce("notification", Object.assign(shown, changes));
  shownNotifications.push(shown);
  announce("notification", shown);
  return strict("Notification", {
    type,
    get message() {
      return shown.message;
    },
    get pct() {
      return shown.pct;
    },
    update({ message, pct = shown.pct, ...how }) {
      if (!options.progress) throw new Error("Only a notification with `progress: true` can be updated");
      change({ pct, ...(message && { message: wording(message, how) }) });
    },
    remove: () => change({ removed: true }),
  });
}

export const notifications = strict("ui.notifications", {
  info: (text, options) => notify("info", text, options),
  success: (text, options) => notify("success", text, options),
  warn: (text, options) => notify("warning", text, options),
  error: (text, options) => notify("error", text, options),
  remove: (notification) => notification.remove(),
});
