// A button with `data-for` may be pressed by the owners of that actor, even on a sheet that they can't edit.
import { owns } from "../../../play/cards/rights";
import { type ActorSheet, isRepeatClick } from "../../windows/base";
import { actAs } from "../../sheets/actor-sheet";

/** The `act` handler of a ship or a vehicle. `data-by` names the acting actor, if it is not the sheet's own. */
export async function actForCrew(this: ActorSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
  if (!isRepeatClick(event) && (dataset.for ? owns(game.user, dataset.for) : this.isEditable))
    await actAs(dataset.by ?? this.document.uuid, event, dataset);
}

export function enableCrewButtons(element: HTMLElement): void {
  for (const button of element.querySelectorAll<HTMLButtonElement>("button[data-for]"))
    if (button.dataset.for) button.disabled = !owns(game.user, button.dataset.for);
}
