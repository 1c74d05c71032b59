import { t } from "../../foundry/i18n";
import { addButton } from "../sidebar/buttons";
import { browse } from "./open";

/** Returns what it adds to the public API. */
export function registerBrowser() {
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    addButton(element, "browser", "magnifying-glass", t("Browser.open"), () => browse());
  });
  return { browse };
}
