import { t } from "../../foundry/i18n";
import { ownCharacter } from "../actions/own-character";
import { addButton } from "../sidebar/buttons";
import { build } from "./open";

/** Returns what it adds to the public API. */
export function registerBuilder() {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (game.user.can("ACTOR_CREATE")) addButton(element, "builder", "hammer", t("Builder.open"), () => build());
    else if (ownCharacter()) addButton(element, "builder", "hammer", t("Builder.openOwn"), () => build(ownCharacter()));
  });
  return { build };
}
