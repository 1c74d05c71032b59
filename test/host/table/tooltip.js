import { tooltip, TOOLTIP_ANCHORS } from "../client/apps/tooltip.js";

const DELAY_MS = 400;

/** As in Foundry, a tooltip follows the pointer and not the keyboard's focus. */
export function watchTooltips() {
  let timer;

  function hide() {
    clearTimeout(timer);
    tooltip.deactivate();
  }

  document.addEventListener("pointerdown", hide);
  document.addEventListener("pointerover", ({ target }) => {
    hide();
    const anchor = target.closest(TOOLTIP_ANCHORS);
    if (anchor) timer = setTimeout(() => anchor.isConnected && tooltip.activate(anchor), DELAY_MS);
  });
}
