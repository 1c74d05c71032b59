/** Outside a field or a button, Foundry takes Tab, Space and the arrows for the map. A scrolling pane needs them itself. */
export function keepKeysInPanes(window: HTMLElement): void {
  window.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" && (event.target as Element).matches('[tabindex="0"]')) event.stopPropagation();
  });
}
