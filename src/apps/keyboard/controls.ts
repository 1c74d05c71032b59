import { SYSTEM_ID } from "../../foundry/system";
import { closestTo } from "../windows/dom";

/** A portrait must stay an `img` for Foundry's file picker. A held Enter would open a dialog and roll, over and over. */
function press(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") return;
  const portrait = closestTo(event, "img[role=button]");
  if (portrait ?? (event.repeat && closestTo(event, "button"))) event.preventDefault();
  if (!event.repeat) portrait?.click();
}

/**
 * Outside a form, Foundry takes Tab to cycle through tokens and Space to pause the game, unless the focused element is
 * marked. The mark follows each key, so that a button that was clicked leaves the map its other keys.
 */
export function keepKeysInControls(): void {
  document.body.addEventListener("keydown", (event) => {
    if (!closestTo(event, `.${SYSTEM_ID}`)) return;
    press(event);
    const isOurs = event.key === "Tab" || event.key === " " || event.defaultPrevented;
    (event.target as Element).toggleAttribute("data-keyboard-focus", isOurs);
  });
}
