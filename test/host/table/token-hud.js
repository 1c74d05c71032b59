import { tokenHud } from "../client/apps/token-hud.js";
import { game, onChange } from "../client/globals.js";
import { iconButton, placeAt } from "./dom.js";
import { label } from "./labels.js";
import { configureToken } from "./token-config.js";

function toolsFor(token) {
  const tool = (action, icon, text, run) =>
    iconButton(icon, label(text), () => (tokenHud.close(), run()), { "data-action": action });
  return [
    token.actor && tool("sheet", "id-card", "openSheet", () => token.actor.sheet?.render({ force: true })),
    game.user.isGM && tool("config", "gear", "tokenSettings", () => configureToken(token)),
    game.user.isGM && tool("delete", "trash", "removeToken", () => token.delete()),
  ].filter(Boolean);
}

/** Adds the table's buttons to a HUD that has just opened, and puts it beside its token. */
function furnish(token) {
  const { element } = tokenHud;
  element.querySelector("header").append(...toolsFor(token));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  const anchor = document.querySelector(`#board [data-token-id="${token.id}"]`);
  const { right, top } = anchor?.getBoundingClientRect() ?? { right: 0, top: 0 };
  placeAt(element, right + 12, top);
  element.querySelector("button").focus();
}

export function watchHud() {
  document.addEventListener("pointerdown", ({ target }) => tokenHud.element?.contains(target) || tokenHud.close());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && tokenHud.close());
  onChange((topic, token) => topic === "hud" && furnish(token));
}
