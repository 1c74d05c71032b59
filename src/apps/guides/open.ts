import { reportingInput } from "../text/format";

/** Opens a journal of the rules reference by its identifier. */
export const openGuide = async (identifier: string): Promise<void> => (await import("./guides")).showGuide(identifier);

/** Makes a sheet's `data-guide` buttons open that ruleset's journals, even for a user who can't edit the sheet. */
export function enableGuideButtons(sheet: HTMLElement, ruleset: string): void {
  for (const button of sheet.querySelectorAll<HTMLButtonElement>("button[data-guide]")) {
    button.disabled = false;
    button.onclick = () => void reportingInput(openGuide(`${ruleset}-${button.dataset.guide}`));
  }
}
