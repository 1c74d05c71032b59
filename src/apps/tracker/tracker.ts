import { CardData } from "../../data/message/card";
import { rulesetOf } from "../../rulesets/registry";
import { templatePath } from "../../foundry/system";
import { takeSnapshot } from "../../play/snapshot/snapshot";
import { renderTemplate } from "../windows/base";
import { drawIfStepEnded, isPutOff, putOff } from "../windows/redraw";
import { TabbedSheet } from "../sheets/tabbed-sheet";
import { turnView } from "./turn-view";

/** Half actions matter only on one's own turn, but action points also pay for reactions, so Horizon shows everyone's. */
const hasPips = (combatant: Combatant): boolean =>
  combatant === game.combat?.combatant || rulesetOf(combatant.actor) === "horizon";

async function addPips(tracker: HTMLElement): Promise<void> {
  const { combat } = game;
  if (!combat?.started) return;
  const shown = combat.turns.filter(hasPips);
  for (const ruleset of new Set(shown.map(({ actor }) => rulesetOf(actor)))) {
    const { world } = await takeSnapshot({ combat, ruleset, focus: combat.combatant?.actor?.uuid ?? "" });
    for (const { id, actor } of shown) {
      const entity = world.entities.get(actor?.uuid ?? "");
      const view = entity && turnView(world, entity);
      if (!view) continue;
      const html = await renderTemplate(templatePath("parts/pips"), view);
      const name = tracker.querySelector(`[data-combatant-id="${id ?? ""}"] .token-name`);
      name?.querySelector(".jh-pips")?.remove();
      name?.insertAdjacentHTML("beforeend", html);
    }
  }
}

/** What a character can do, and which auras reach him, depends on the combat and on others, which don't redraw his sheet by themselves. */
function refreshSheets(): void {
  for (const app of foundry.applications.instances.values() as Iterable<unknown>) {
    if (app instanceof TabbedSheet && !isPutOff(app))
      void app.render({ parts: ["turn", "tabs", "combat", "actions", "effects"] });
  }
  drawIfStepEnded();
}

export function showTurns(): void {
  Hooks.on("renderCombatTracker", (_tracker, element) => void addPips(element));
  for (const hook of ["updateCombat", "deleteCombat", "updateWorldTime"] as const) Hooks.on(hook, refreshSheets);
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) {
    Hooks.on(hook, ({ system }: ChatMessage) => {
      // Until a card is paid for, it has changed nothing.
      if (system instanceof CardData && !system.unpaid) refreshSheets();
    });
  }
  Hooks.on("updateUser", drawIfStepEnded);
  const drawTracker = () => ui.combat.render();
  const refreshTracker = (actor: unknown): void => {
    const isShown = game.combat?.started && game.combat.turns.some((each) => each.actor === actor && hasPips(each));
    if (isShown && !putOff(ui.combat, drawTracker)) void drawTracker();
  };
  Hooks.on("updateActor", refreshTracker);
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: ActiveEffect) => {
      refreshTracker(parent);
    });
  }
}
