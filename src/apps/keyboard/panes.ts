/** Keeps the arrow and page keys for a focused scrolling pane. Foundry would use them to pan the map. */
export function keepKeysInPanes(window: HTMLElement): void {
  window.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" && (event.target as Element).matches('[tabindex="0"]')) event.stopPropagation();
  });
}
