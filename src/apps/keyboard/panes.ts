/** Outside a field, Foundry takes the arrows and the page keys for the map. A pane that scrolls needs them itself. */
export function keepKeysInPanes(window: HTMLElement): void {
  window.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" && (event.target as Element).matches('[tabindex="0"]')) event.stopPropagation();
  });
}
