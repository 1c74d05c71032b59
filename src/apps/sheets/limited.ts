import { carriesOwnCharacter } from "../../foundry/secrets";
import type { ActorSheet } from "../windows/base";

/** Whether the user has only Limited permission. The templates then show just the portrait and the name. */
export const isLimited = (actor: Actor.Implementation): boolean => actor.limited && !carriesOwnCharacter(actor);

/** Sets the class that shrinks a limited sheet to its portrait and name. */
export function showLimited(sheet: ActorSheet & { readonly admitsLimited: boolean }): void {
  const limited = isLimited(sheet.document) && !sheet.admitsLimited;
  if (sheet.element.classList.contains("jh-limited") === limited) return;
  sheet.element.classList.toggle("jh-limited", limited);
  sheet.setPosition();
}
