// v14 can move a window into a browser window of its own. Its events and elements then have that window's classes,
// which `instanceof` does not know.

/** The nearest element that matches, from an event's target upward. */
export function closestTo({ target }: Event, selector: string): HTMLElement | null {
  return target && "closest" in target ? (target as Element).closest<HTMLElement>(selector) : null;
}
