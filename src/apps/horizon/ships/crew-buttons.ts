// A button with `data-for` belongs to whoever plays that actor, even if he may only look at the sheet that it is on.
import { owns } from "../../../play/cards/rights";
import { type ActorSheet, isRepeatClick } from "../../windows/base";
import { actAs } from "../../sheets/actor-sheet";

/** `data-by` names who acts, when it is not the sheet's own actor. */
export async function actForCrew(this: ActorSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
  if (!isRepeatClick(event) && (dataset.for ? owns(game.user, dataset.for) : this.isEditable))
    await actAs(dataset.by ?? this.document.uuid, event, dataset);
}

export function enableCrewButtons(element: HTMLElement): void {
  for (const button of element.querySelectorAll<HTMLButtonElement>("button[data-for]"))
    if (button.dataset.for) button.disabled = !owns(game.user, button.dataset.for);
}
