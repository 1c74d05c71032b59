import { announce } from "./globals.js";
import { i18n } from "./i18n.js";
import { strict } from "./strict.js";

export const shownNotifications = [];

function notify(type, text, { localize = false, format } = {}) {
  let message = String(text?.message ?? text);
  if (format) message = i18n.format(message, format);
  else if (localize) message = i18n.localize(message);
  const notification = { type, message };
  shownNotifications.push(notification);
  announce("notification", notification);
  return notification;
}

export const notifications = strict("ui.notifications", {
  info: (text, options) => notify("info", text, options),
  warn: (text, options) => notify("warning", text, options),
  error: (text, options) => notify("error", text, options),
});
