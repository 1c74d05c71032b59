import { t } from "../../foundry/i18n";
import { UNLISTED_SETTING } from "../../foundry/settings";
import { SYSTEM_ID } from "../../foundry/system";
import { addButton } from "../sidebar/buttons";
import { closestTo } from "../windows/dom";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "junk-horizon.postOptions": Record<string, unknown>;
  }
}

const loadChoices = () => import("./choices");

/** Makes the button in a drawn card's header work. */
export function withPostButton(card: HTMLElement, message: ChatMessage): HTMLElement {
  card.addEventListener("click", (event) => {
    if (closestTo(event, "[data-jh-post]")) void loadChoices().then(({ openForCard }) => openForCard(message));
  });
  return card;
}

function addTrackerButtons(tracker: HTMLElement): void {
  // The tracker may redraw its list alone, and keep the header.
  tracker.querySelector(".jh-post-row")?.remove();
  const row = Object.assign(document.createElement("div"), { className: "junk-horizon jh-post-row" });
  addButton(row, "post", "feather-pointed", t("Post.title"), async () => (await loadChoices()).openForTracker());
  (tracker.querySelector(".combat-tracker-header") ?? tracker).append(row);
  if (game.combat?.started) void import("./turn-buttons").then(({ addTurnButtons }) => addTurnButtons(tracker));
}

export function registerPosts(): void {
  game.settings.register(SYSTEM_ID, "postOptions", { ...UNLISTED_SETTING, scope: "client", type: Object, default: {} });
  Hooks.on("renderCombatTracker", (_tracker, element) => addTrackerButtons(element));
}
