import type { ActorSheet } from "../base";

/** The templates give someone who may only know of an actor a face and a name. This makes a small portrait of them. */
export function showLimited(sheet: ActorSheet): void {
  const { element, document } = sheet;
  if (element.classList.contains("jh-limited") === document.limited) return;
  element.classList.toggle("jh-limited", document.limited);
  sheet.setPosition();
}
