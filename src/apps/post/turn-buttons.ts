import { t } from "../../foundry/i18n";

/** Gives each row of the tracker a button that copies that combatant's turn. */
export function addTurnButtons(tracker: HTMLElement): void {
  for (const combatant of game.combat?.turns ?? []) {
    const name = tracker.querySelector(`[data-combatant-id="${combatant.id ?? ""}"] .token-name`);
    if (!name || !combatant.actor || name.querySelector("[data-jh-post]")) continue;
    const [button, glyph] = [document.createElement("button"), document.createElement("i")];
    const label = t("Post.copyTurn", { name: combatant.name ?? "" });
    Object.assign(button, { type: "button", className: "junk-horizon jh-post-turn", title: label });
    button.setAttribute("aria-label", label);
    button.dataset.jhPost = "";
    glyph.className = "fa-solid fa-feather-pointed";
    glyph.setAttribute("aria-hidden", "true");
    button.append(glyph);
    button.addEventListener("click", (event) => {
      // A click on the row selects its token.
      event.stopPropagation();
      void import("./choices").then(({ openForTracker }) => openForTracker(combatant));
    });
    (name.querySelector(".combatant-controls") ?? name).append(button);
  }
}
