import { i18n } from "../client/i18n.js";
import { stripActiveMarkup } from "../common/markup.js";
import { h } from "./dom.js";

const DELAY_MS = 400;
const MARGIN = 6;

/** `data-tooltip` is a translation key or HTML, `data-tooltip-text` is plain text, and an empty one shows the label. */
export function buildTooltip() {
  const tooltip = h("div", { id: "tooltip", role: "tooltip", hidden: true });
  let timer;

  function show(anchor) {
    if (!anchor.isConnected) return;
    const { tooltip: key, tooltipText } = anchor.dataset;
    if (key) tooltip.innerHTML = stripActiveMarkup(i18n.localize(key));
    else tooltip.textContent = tooltipText ?? anchor.getAttribute("aria-label");
    tooltip.hidden = !tooltip.textContent;
    const box = anchor.getBoundingClientRect();
    const left = Math.min(box.left + (box.width - tooltip.offsetWidth) / 2, innerWidth - tooltip.offsetWidth - MARGIN);
    const above = box.top - tooltip.offsetHeight - MARGIN;
    tooltip.style.translate = `${Math.max(MARGIN, left)}px ${above > 0 ? above : box.bottom + MARGIN}px`;
  }

  function hide() {
    clearTimeout(timer);
    tooltip.hidden = true;
  }

  document.addEventListener("pointerdown", hide);
  document.addEventListener("pointerover", ({ target }) => {
    hide();
    const anchor = target.closest("[data-tooltip], [data-tooltip-text]");
    if (anchor) timer = setTimeout(show, DELAY_MS, anchor);
  });
  return tooltip;
}
