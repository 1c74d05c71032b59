// Foundry binds Tab and Space, and takes them from any element that it does not count as having the keyboard.
import { session } from "./session.js";

function hasFocus(element) {
  const { keyboardFocus } = element.dataset;
  if (["", "true", "false"].includes(keyboardFocus)) return keyboardFocus !== "false";
  return element.matches("input, select, textarea, form button") || Boolean(element.isContentEditable);
}

/** Only the system's elements lose them here, so that the practice table itself stays usable by keyboard. */
export function bindKeys() {
  window.addEventListener("keydown", (event) => {
    const focused = document.activeElement;
    if (!["Tab", "Space"].includes(event.code) || !focused?.closest(`.${session.manifest.id}`)) return;
    if (!hasFocus(focused)) event.preventDefault();
  });
}
