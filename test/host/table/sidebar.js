import { onChange } from "../client/globals.js";
import { buildChat } from "./chat-panel.js";
import { buildClock } from "./clock.js";
import { buildCombat } from "./combat-panel.js";
import { buildCompendia } from "./compendia-panel.js";
import { buildDirectory } from "./directory-panels.js";
import { h, icon } from "./dom.js";
import { label } from "./labels.js";
import { buildSettings } from "./settings-panel.js";

const ICONS = {
  chat: "comments",
  combat: "hand-fist",
  scenes: "map",
  actors: "users",
  items: "suitcase",
  journal: "book-open",
  compendia: "book-atlas",
  settings: "gears",
};

export function buildSidebar() {
  const chat = buildChat();
  const contents = {
    chat: chat.elements,
    combat: buildCombat(),
    scenes: [...buildDirectory("scenes"), buildClock()],
    ...Object.fromEntries(["actors", "items", "journal"].map((name) => [name, buildDirectory(name)])),
    compendia: buildCompendia(),
    settings: buildSettings(),
  };
  const tabs = {};
  const panels = {};

  function show(chosen) {
    for (const name in panels) {
      panels[name].hidden = name !== chosen;
      tabs[name].setAttribute("aria-pressed", name === chosen);
    }
    tabs[chosen].classList.remove("unread");
    if (chosen === "chat") chat.scrollDown();
  }

  for (const name in contents) {
    const attributes = { type: "button", "data-sidebar-tab": name, onclick: () => show(name) };
    tabs[name] = h("button", attributes, icon(ICONS[name]), label(name));
    panels[name] = h("div", { class: "table-panel", "data-panel": name }, contents[name]);
  }
  show("chat");
  onChange((topic, subject) => {
    const isNew = topic === "create" && subject.documentName === "ChatMessage" && subject.visible;
    if ((isNew || topic === "chatNotification") && panels.chat.hidden) tabs.chat.classList.add("unread");
  });

  const nav = h("nav", {}, Object.values(tabs));
  const element = h("aside", { id: "sidebar", "aria-label": label("sidebar") }, nav, Object.values(panels));
  return { element, drawn: chat.drawn };
}
