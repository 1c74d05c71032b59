// One browser tab as one client of the stand-in host.
import { receive, welcomed } from "../client/connection.js";
import { errors, reportError, session } from "../client/session.js";
import { CLOSE_CODES } from "../common/close-codes.js";
import { applyTheme, choices } from "./choices.js";
import { button, h } from "./dom.js";
import { label } from "./labels.js";

function showStopped(reason, detail) {
  delete document.body.dataset.ready;
  const reload = button("rotate", label("reload"), () => location.reload());
  const text = [h("p", {}, label(reason)), detail && h("pre", {}, detail)];
  document.body.append(h("div", { class: "table-stopped", role: "alert" }, text, reload));
}

function connect() {
  const socket = new WebSocket(`ws://${location.host}/socket?user=${choices.user}`);
  socket.addEventListener("message", ({ data }) => receive(data));
  socket.addEventListener("close", ({ code }) => {
    if (code === CLOSE_CODES.reset) location.reload();
    else showStopped(code === CLOSE_CODES.deleted ? "deleted" : "lost");
  });
  return socket;
}

async function readText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The file ${url} does not exist`);
  return response.text();
}

document.documentElement.lang = choices.lang;
applyTheme();
window.host = { errors };
window.addEventListener("error", ({ error, message }) => reportError(error ?? message));
window.addEventListener("unhandledrejection", ({ reason }) => reportError(reason));

const socket = connect();
Object.assign(session, {
  lang: choices.lang,
  // Each user stands for a different person's browser.
  storage: {
    getItem: (key) => localStorage.getItem(`${choices.user}.${key}`),
    setItem: (key, value) => localStorage.setItem(`${choices.user}.${key}`, value),
  },
  handlebars: window.Handlebars,
  compileTemplate: (source) => window.Handlebars.compile(source, { preventIndent: true }),
  send: (text) => socket.send(text),
  readText,
  importModule: (url) => import(new URL(url, location.href)),
  onError: (error) => console.error(error),
});

try {
  await welcomed;
  const [{ boot }, { showTable }] = await Promise.all([import("../client/boot.js"), import("./table.js")]);
  window.host = await boot();
  await showTable();
  document.body.dataset.ready = "true";
} catch (error) {
  reportError(error);
  showStopped("failed", error.message);
}
