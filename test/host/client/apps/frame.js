// The window around an application: its markup, its place, and dragging and resizing.
import { i18n } from "../i18n.js";
import { escapeHTML } from "../utils.js";

let topmost = 100;

export function raiseFrame(element) {
  element.style.zIndex = ++topmost;
}

export function placeFrame(element, position) {
  const within = (value, room) => Math.round(Math.max(0, Math.min(value, room)));
  for (const side of ["width", "height"]) {
    element.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  }
  const room = { left: window.innerWidth - element.offsetWidth, top: window.innerHeight - element.offsetHeight };
  for (const edge of ["left", "top"]) {
    position[edge] = within(position[edge] ?? room[edge] / 2, room[edge]);
    element.style[edge] = `${position[edge]}px`;
  }
}

function onDrag(handle, begin) {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || start.target.closest("button")) return;
    const move = begin();
    const follow = (event) => move(event.clientX - start.clientX, event.clientY - start.clientY);
    handle.setPointerCapture(start.pointerId);
    handle.addEventListener("pointermove", follow);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", follow), {
      once: true,
    });
  });
}

export function buildFrame(app) {
  const { tag, classes, window: config } = app.options;
  const element = Object.assign(document.createElement(tag), { id: app.id, className: classes.join(" ") });
  if (tag === "form") element.setAttribute("autocomplete", "off");
  if (tag === "dialog") element.setAttribute("open", "");
  if (!config.frame) return { element };

  element.innerHTML = `<header class="window-header">
      <i class="window-icon ${escapeHTML(config.icon || "hidden")}" inert></i>
      <h1 class="window-title"></h1>
      <button type="button" class="header-control icon fa-solid fa-xmark" data-action="close"
        aria-label="${i18n.localize("HOST.Close")}"></button>
    </header>`;
  const header = element.firstElementChild;
  const content = element.appendChild(document.createElement(config.contentTag));
  content.className = ["window-content", ...config.contentClasses].join(" ");
  element.addEventListener("pointerdown", () => raiseFrame(element), { capture: true });
  onDrag(header, () => {
    const { left, top } = app.position;
    return (dx, dy) => app.setPosition({ left: left + dx, top: top + dy });
  });
  if (config.resizable) {
    const handle = Object.assign(document.createElement("div"), { className: "window-resize-handle" });
    onDrag(element.appendChild(handle), () => {
      const { offsetWidth, offsetHeight } = element;
      return (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy });
    });
  }
  return { element, header, content, title: header.querySelector(".window-title") };
}
