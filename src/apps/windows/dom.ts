// v14 can move a window into a browser window of its own. Its events and elements then have that window's classes,
// which `instanceof` does not know.

/** The nearest element that matches, from an event's target upward. */
export function closestTo({ target }: Event, selector: string): HTMLElement | null {
  return target && "closest" in target ? (target as Element).closest<HTMLElement>(selector) : null;
}

/** A button with only a Font Awesome icon, named by its tooltip. */
export function iconButton(icon: string, title: string): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button" as const, title });
  const glyph = Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}` });
  glyph.setAttribute("aria-hidden", "true");
  button.setAttribute("aria-label", title);
  button.append(glyph);
  return button;
}
