import { SYSTEM_ID } from "../foundry/system";
import { closestTo } from "./dom";

/**
 * Outside a form, Foundry takes Tab to cycle through tokens and Space to pause the game, unless the focused element is
 * marked. The mark follows each key, so that a button that was clicked leaves the map its other keys.
 */
export function keepKeysInControls(): void {
  document.body.addEventListener("keydown", (event) => {
    if (!closestTo(event, `.${SYSTEM_ID}`)) return;
    const isOurs = event.key === "Tab" || event.key === " " || event.defaultPrevented;
    (event.target as Element).toggleAttribute("data-keyboard-focus", isOurs);
  });
}
