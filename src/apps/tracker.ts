import { templatePath } from "../foundry/system";
import { takeStage } from "../play/stage";
import { characterAt } from "../rules/junk/state";
import { renderTemplate } from "./base";
import { CharacterSheet } from "./sheets/character-sheet";
import { turnView } from "./turn-view";

async function addPips(tracker: HTMLElement): Promise<void> {
  const { combat } = game;
  const actor = combat?.started ? combat.combatant?.actor : undefined;
  if (!combat || !actor) return;
  const { world } = await takeStage({ combat, focus: actor.uuid });
  const character = characterAt(world, actor.uuid);
  const html = character ? await renderTemplate(templatePath("parts/pips"), turnView(world, character) ?? {}) : "";
  for (const stale of tracker.querySelectorAll(".jh-pips")) stale.remove();
  tracker
    .querySelector(`[data-combatant-id="${combat.combatant?.id ?? ""}"] .token-name`)
    ?.insertAdjacentHTML("beforeend", html);
}

/** What a character can do, and which auras reach him, depends on the combat and on others, which don't redraw his sheet by themselves. */
function refreshSheets(): void {
  for (const app of foundry.applications.instances.values() as Iterable<unknown>) {
    if (app instanceof CharacterSheet) void app.render({ parts: ["turn", "tabs", "combat", "actions", "effects"] });
  }
}

export function showTurns(): void {
  Hooks.on("renderCombatTracker", (_tracker, element) => void addPips(element));
  for (const hook of ["updateCombat", "deleteCombat", "createChatMessage", "updateChatMessage"] as const)
    Hooks.on(hook, refreshSheets);
  const refreshTracker = (actor: unknown): void => {
    if (game.combat?.started && actor === game.combat.combatant?.actor) void ui.combat.render();
  };
  Hooks.on("updateActor", refreshTracker);
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: ActiveEffect) => {
      refreshTracker(parent);
    });
  }
}
