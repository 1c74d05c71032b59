import { announce, game } from "../globals.js";
import { Hooks } from "../hooks.js";
import { strict } from "../strict.js";
import { escapeHTML, parseHTML } from "../utils.js";

export const compendiumDirectory = strict("ui.compendium", {
  async render() {
    announce("compendia");
    return compendiumDirectory;
  },
});

function plainEntries() {
  const packs = game.packs.filter(({ visible }) => visible);
  return parseHTML(packs.map((pack) => `<div data-pack="${pack.collection}">${escapeHTML(pack.title)}</div>`).join(""));
}

/** A fresh list of the packs, put into the page by `attach` before the system's hook sees it. */
export function renderCompendia(attach, entries = plainEntries()) {
  const [element] = parseHTML(`<section id="compendium"></section>`);
  element.append(...entries);
  attach(element);
  Hooks.callAll("renderCompendiumDirectory", compendiumDirectory, element, {}, {});
  return element;
}
