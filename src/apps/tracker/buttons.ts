import { sideTurnOf } from "../../data/shared/sides";
import { t } from "../../foundry/i18n";
import { SYSTEM_ID } from "../../foundry/system";
import { hasPlayerOnline } from "../../play/cards/rights";
import { openForecast } from "../forecast/open";
import { addButton } from "../sidebar/buttons";

const openPlan = async (): Promise<void> => (await import("../autopilot/panel")).PlanPanel.open();
const group = async (): Promise<void> => (await import("./group-button")).groupSelected();

function addButtons(tracker: HTMLElement): void {
  // The tracker may redraw its list alone, and keep the header.
  tracker.querySelector(".jh-tracker-buttons")?.remove();
  if (!game.user.isGM) return;
  const row = document.createElement("div");
  const { combat } = game;
  const side = combat?.started && sideTurnOf(combat.combatant);
  const isActing = (each: Combatant.Implementation): boolean =>
    side ? sideTurnOf(each)?.rank === side.rank && sideTurnOf(each)?.nth === side.nth : each === combat?.combatant;
  const acting = combat?.started ? combat.turns.filter(isActing) : [];
  row.className = "junk-horizon jh-tracker-buttons";
  // Each button goes before the last.
  addButton(row, "group", "people-group", t("Group.make"), group);
  addButton(row, "forecast", "chart-simple", t("Forecast.title"), openForecast);
  if (acting.some(({ actor }) => actor && !hasPlayerOnline(actor.uuid)))
    addButton(row, "plan", "route", t("Plan.play"), openPlan);
  (tracker.querySelector(".combat-tracker-header") ?? tracker).append(row);
}

/** Gives a GM "Play this turn", "Forecast" and "Group" in the combat tracker's header. */
export function registerTrackerButtons(): void {
  Hooks.on("renderCombatTracker", (_tracker, element) => addButtons(element));
  Hooks.on("userConnected", () => void ui.combat.render());
  game.keybindings.register(SYSTEM_ID, "playTurn", {
    name: "JH.Plan.play",
    editable: [{ key: "KeyP", modifiers: ["Shift"] } as never],
    restricted: true,
    onDown() {
      void openPlan();
      return true;
    },
  });
}
