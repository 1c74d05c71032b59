// A button with `data-for` belongs to whoever plays that actor, even if he may only look at the sheet that it is on.
import { owns } from "../../play/cards/rights";
import type { Options } from "../../rules/core/options";
import { type ActorSheet, isRepeatClick } from "../base";
import { launch } from "../launch";

/** `data-by` names who acts, when it is not the sheet's own actor. */
export function actForCrew(this: ActorSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> | undefined {
  if (isRepeatClick(event) || !(dataset.for ? owns(game.user, dataset.for) : this.isEditable)) return undefined;
  const action = dataset.do ?? "";
  const options = JSON.parse(dataset.options ?? "{}") as Options;
  return launch(dataset.by ?? this.document.uuid, action, options, event.shiftKey || action === "cure");
}

export function enableCrewButtons(element: HTMLElement): void {
  for (const button of element.querySelectorAll<HTMLButtonElement>("button[data-for]"))
    if (button.dataset.for) button.disabled = !owns(game.user, button.dataset.for);
}
