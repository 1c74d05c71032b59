import { SYSTEM_ID } from "../../foundry/system";
import { closestTo } from "../windows/dom";

/**
 * Makes Enter and Space click a portrait, which must stay an `img` for Foundry. Stops a held key from repeating a
 * click.
 */
function press(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") return;
  const portrait = closestTo(event, "img[role=button]");
  if (portrait ?? (event.repeat && closestTo(event, "button"))) event.preventDefault();
  if (!event.repeat) portrait?.click();
}

/**
 * Outside a form, Foundry uses Tab to cycle tokens and Space to pause, unless the focused element has
 * `data-keyboard-focus`. This sets it key by key, so that other keys still reach the map after a button is clicked.
 */
export function keepKeysInControls(): void {
  document.body.addEventListener("keydown", (event) => {
    if (!closestTo(event, `.${SYSTEM_ID}`)) return;
    press(event);
    const isOurs = event.key === "Tab" || event.key === " " || event.defaultPrevented;
    (event.target as Element).toggleAttribute("data-keyboard-focus", isOurs);
  });
}
