import { stripActiveMarkup } from "../../common/markup.js";
import { i18n } from "../i18n.js";
import { strict } from "../strict.js";

const MARGIN = 6;
const box = Object.assign(document.createElement("aside"), { id: "tooltip", hidden: true });
let anchor = null;

export const TOOLTIP_ANCHORS = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

function place(direction) {
  const { left, right, top, bottom, width, height } = anchor.getBoundingClientRect();
  const [w, h] = [box.offsetWidth, box.offsetHeight];
  const centre = [left + (width - w) / 2, top + (height - h) / 2];
  const [x, y] = {
    UP: [centre[0], top - h - MARGIN],
    DOWN: [centre[0], bottom + MARGIN],
    LEFT: [left - w - MARGIN, centre[1]],
    RIGHT: [right + MARGIN, centre[1]],
  }[direction ?? (top > h + MARGIN ? "UP" : "DOWN")];
  const within = (value, room) => Math.max(MARGIN, Math.min(value, room - MARGIN));
  box.style.translate = `${within(x, innerWidth - w)}px ${within(y, innerHeight - h)}px`;
}

/** `data-tooltip` is a translation key or HTML, and an empty one shows the label. Only `data-tooltip-text` is text. */
export const tooltip = strict("game.tooltip", {
  tooltip: box,

  get element() {
    return anchor;
  },

  activate(element, options = {}) {
    const { tooltip: key, tooltipText, tooltipHtml } = options.text || options.html ? {} : element.dataset;
    const { text = tooltipText, html = tooltipHtml ?? (text === undefined && key && i18n.localize(key)) } = options;
    const inherited = (name) => element.closest(`[${name}]`)?.getAttribute(name);
    anchor = element;
    if (!html) box.textContent = text ?? element.getAttribute("aria-label");
    else if (typeof html === "string") box.innerHTML = stripActiveMarkup(html);
    else box.replaceChildren(html);
    box.className = `active themed theme-dark ${options.cssClass ?? inherited("data-tooltip-class") ?? ""}`;
    box.setAttribute("role", "tooltip");
    box.hidden = !box.hasChildNodes();
    document.body.append(box);
    place(options.direction ?? inherited("data-tooltip-direction"));
  },

  deactivate() {
    anchor = null;
    box.hidden = true;
  },
});
