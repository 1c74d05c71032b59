import { button, h, placeAt } from "./dom.js";
import { label } from "./labels.js";

const openMenu = () => document.querySelector("#context-menu");
const close = () => openMenu()?.remove();

/** `entries` is a list of `{ action, icon, run }`, and an action is also the key of its label. */
export function showMenu(anchor, entries) {
  close();
  const buttons = entries.map(({ action, icon, run }) =>
    button(icon, label(action), () => (close(), run()), { "data-action": action, role: "menuitem" }),
  );
  const menu = document.body.appendChild(h("div", { id: "context-menu", role: "menu" }, buttons));
  const { right, bottom } = anchor.getBoundingClientRect();
  placeAt(menu, right - menu.offsetWidth, bottom);
  buttons[0].focus();
}

export function watchMenus() {
  document.addEventListener("pointerdown", ({ target }) => openMenu()?.contains(target) || close());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
}
