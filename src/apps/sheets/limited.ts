import { carriesOwnCharacter } from "../../foundry/secrets";
import type { ActorSheet } from "../windows/base";

/** Whether the user may only know of the actor. The templates then give a face and a name. */
export const isLimited = (actor: Actor.Implementation): boolean => actor.limited && !carriesOwnCharacter(actor);

/** Makes a small portrait of that face and name. */
export function showLimited(sheet: ActorSheet): void {
  const limited = isLimited(sheet.document);
  if (sheet.element.classList.contains("jh-limited") === limited) return;
  sheet.element.classList.toggle("jh-limited", limited);
  sheet.setPosition();
}
