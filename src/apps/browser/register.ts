import { t } from "../../foundry/i18n";
import { ownCharacter } from "../actions/own-character";
import { browse, build } from "./open";

function addButton(directory: HTMLElement, id: string, icon: string, label: string, open: () => Promise<void>): void {
  // A directory may redraw its list alone, and keep the header.
  directory.querySelector(`[data-jh-open="${id}"]`)?.remove();
  const [button, glyph] = [document.createElement("button"), document.createElement("i")];
  button.type = "button";
  button.className = "junk-horizon jh-sidebar-button";
  button.dataset.jhOpen = id;
  glyph.className = `fa-solid fa-${icon}`;
  glyph.setAttribute("aria-hidden", "true");
  button.append(glyph, " ", label);
  button.addEventListener("click", () => void open());
  const actions = directory.querySelector(".header-actions");
  if (actions) actions.append(button);
  else directory.prepend(button);
}

/** Returns what it adds to the public API. */
export function registerBrowser() {
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    addButton(element, "browser", "magnifying-glass", t("Browser.open"), () => browse());
  });
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (game.user.can("ACTOR_CREATE")) addButton(element, "builder", "hammer", t("Builder.open"), () => build());
    else if (ownCharacter()) addButton(element, "builder", "hammer", t("Builder.openOwn"), () => build(ownCharacter()));
  });
  return { browse, build };
}
