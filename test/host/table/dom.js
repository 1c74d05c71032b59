/** Builds an element. `on…` attributes are listeners, and an attribute or a child that is false is left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined && value !== null) element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter(Boolean));
  return element;
}

export const icon = (name) => h("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });

export const button = (iconName, text, onclick, attributes) =>
  h("button", { type: "button", onclick, ...attributes }, icon(iconName), text);

export const iconButton = (iconName, text, onclick, attributes) =>
  button(iconName, null, onclick, { "aria-label": text, "data-tooltip-text": text, ...attributes });

/** `options` is a list of [value, text]. */
export function select(options, current, attributes) {
  const items = options.map(([value, text]) => h("option", { value, selected: value === String(current) }, text));
  return h("select", attributes, items);
}

export const hint = (text) => h("p", { class: "hint" }, text);

/** A sidebar row that opens on a click and drags as Foundry's do. */
export function entryRow({ name, img, uuid }, type, onclick, ...extras) {
  const ondragstart = (event) => event.dataTransfer.setData("text/plain", JSON.stringify({ type, uuid }));
  const picture = img && h("img", { src: img, alt: "", draggable: "false" });
  const open = h("button", { type: "button", class: "table-entry-name", onclick }, picture, name);
  return h("li", { class: "table-entry", draggable: "true", "data-uuid": uuid, ondragstart }, open, extras);
}

/** Wraps a redraw so that a burst of changes draws once. */
export function batched(draw) {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    queueMicrotask(() => {
      waiting = false;
      draw();
    });
  };
}

export const formGroup = (text, input) => h("label", { class: "form-group" }, h("span", {}, text), input);

/** Moves a fixed element to that point, or as near as the window allows. */
export function placeAt(element, left, top) {
  element.style.left = `${Math.max(8, Math.min(left, innerWidth - element.offsetWidth - 8))}px`;
  element.style.top = `${Math.max(8, Math.min(top, innerHeight - element.offsetHeight - 8))}px`;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
