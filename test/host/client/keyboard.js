// Foundry binds Tab and Space, and intercepts them unless it counts the focused element as an input.
import { session } from "./session.js";

function hasFocus(element) {
  const { keyboardFocus } = element.dataset;
  if (["", "true", "false"].includes(keyboardFocus)) return keyboardFocus !== "false";
  return element.matches("input, select, textarea, form button") || Boolean(element.isContentEditable);
}

/** The host intercepts them only in the system's elements, so the practice table stays usable by keyboard. */
export function bindKeys() {
  window.addEventListener("keydown", (event) => {
    const focused = document.activeElement;
    if (!["Tab", "Space"].includes(event.code) || !focused?.closest(`.${session.manifest.id}`)) return;
    if (!hasFocus(focused)) event.preventDefault();
  });
}
