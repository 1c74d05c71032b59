import { t } from "../../foundry/i18n";
import { iconButton } from "../windows/dom";

/** Gives each row of the tracker a button that copies that combatant's turn. */
export function addTurnButtons(tracker: HTMLElement): void {
  for (const combatant of game.combat?.turns ?? []) {
    const name = tracker.querySelector(`[data-combatant-id="${combatant.id ?? ""}"] .token-name`);
    if (!name || !combatant.actor || name.querySelector("[data-jh-post]")) continue;
    const button = iconButton("feather-pointed", t("Post.copyTurn", { name: combatant.name ?? "" }));
    button.className = "junk-horizon jh-post-turn";
    button.dataset.jhPost = "";
    button.addEventListener("click", (event) => {
      // A click on the row selects its token.
      event.stopPropagation();
      void import("./choices").then(({ openForTracker }) => openForTracker(combatant));
    });
    (name.querySelector(".combatant-controls") ?? name).append(button);
  }
}
