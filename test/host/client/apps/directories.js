// The sidebar's tabs that a system adds to. As in Foundry, they are first drawn before `ready`, they keep their root
// element, and a render may leave the header as it is, so a hook must check for what it added before.
import { game, onChange } from "../globals.js";
import { Hooks } from "../hooks.js";
import { strict } from "../strict.js";

const HEADER = `<header class="directory-header"><div class="header-actions action-buttons flexrow"></div></header>
  <div class="directory-list"></div><footer class="directory-footer action-buttons"></footer>`;
const SETTINGS = `<section class="info"><div class="system"></div></section>
  <section class="settings flexcol"></section><div class="directory-list"></div>`;

function row(attribute, id, name) {
  const element = Object.assign(document.createElement("div"), { textContent: name });
  element.setAttribute(attribute, id);
  return element;
}

const visibleIn = (collection) => game[collection].filter(({ visible }) => visible);
const documentRows = (collection) => () => visibleIn(collection).map(({ id, name }) => row("data-entry-id", id, name));

const TABS = {
  actors: { className: "ActorDirectory", documentName: "Actor", rows: documentRows("actors") },
  items: { className: "ItemDirectory", documentName: "Item", rows: documentRows("items") },
  journal: { className: "JournalDirectory", documentName: "JournalEntry", rows: documentRows("journal") },
  scenes: { className: "SceneDirectory", documentName: "Scene", rows: documentRows("scenes") },
  compendium: {
    className: "CompendiumDirectory",
    rows: () => visibleIn("packs").map(({ collection, title }) => row("data-pack", collection, title)),
  },
  settings: { className: "Settings", frame: SETTINGS, rows: () => [] },
};

/** The practice table puts a function here that gives the elements of a tab's list. */
export const listBuilders = {};

function directory(id, { className, documentName, frame = HEADER, rows }) {
  const element = Object.assign(document.createElement("section"), { id, className: "sidebar-tab directory" });

  function draw({ parts }) {
    if (!element.isConnected) document.body.append(element);
    if (!parts) element.innerHTML = frame;
    element.querySelector(".directory-list").replaceChildren(...(listBuilders[id]?.() ?? rows()));
    Hooks.callAll(`render${className}`, app, element, {}, { parts });
  }

  const app = strict(`ui.${id}`, {
    id,
    element,
    async render() {
      draw({});
      return app;
    },
  });

  let stale = false;
  onChange((topic, subject) => {
    const isWrite = ["create", "update", "delete"].includes(topic) && !subject.parent;
    if (
      stale ||
      !isWrite ||
      !(subject.pack ? id === "compendium" : [documentName, "Folder"].includes(subject.documentName))
    )
      return;
    stale = true;
    queueMicrotask(() => {
      stale = false;
      draw({ parts: ["directory"] });
    });
  });
  return app;
}

export const directories = Object.fromEntries(Object.entries(TABS).map(([id, tab]) => [id, directory(id, tab)]));
