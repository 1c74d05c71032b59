import { rulesetOf } from "../data/rulesets";
import { templatePath } from "../foundry/system";
import { takeSnapshot } from "../play/stage";
import { renderTemplate } from "./base";
import { TabbedSheet } from "./sheets/tabbed-sheet";
import { turnView } from "./turn-view";

/** Half actions matter only on one's own turn, but action points also pay for reactions, so Horizon shows everyone's. */
async function addPips(tracker: HTMLElement): Promise<void> {
  const { combat } = game;
  if (!combat?.started) return;
  const shown = combat.turns.filter(
    (combatant) => combatant === combat.combatant || rulesetOf(combatant.actor) === "horizon",
  );
  for (const ruleset of new Set(shown.map(({ actor }) => rulesetOf(actor)))) {
    const { world } = await takeSnapshot({ combat, ruleset, focus: combat.combatant?.actor?.uuid ?? "" });
    for (const { id, actor } of shown) {
      const piece = world.entities.get(actor?.uuid ?? "");
      const view = piece && turnView(world, piece);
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
    if (app instanceof TabbedSheet) void app.render({ parts: ["turn", "tabs", "combat", "actions", "effects"] });
  }
}

export function showTurns(): void {
  Hooks.on("renderCombatTracker", (_tracker, element) => void addPips(element));
  for (const hook of [
    "updateCombat",
    "deleteCombat",
    "createChatMessage",
    "updateChatMessage",
    "updateWorldTime",
  ] as const)
    Hooks.on(hook, refreshSheets);
  const refreshTracker = (actor: unknown): void => {
    if (game.combat?.started && game.combat.turns.some((combatant) => combatant.actor === actor))
      void ui.combat.render();
  };
  Hooks.on("updateActor", refreshTracker);
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: ActiveEffect) => {
      refreshTracker(parent);
    });
  }
}
