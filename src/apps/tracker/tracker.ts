import { groupOf } from "../../data/shared/group";
import { goesBySides, sharingOf } from "../../data/shared/sides";
import { loadedOnce } from "../../rules/core/memo";
import { appsOf } from "../rulesets";
import { putOff } from "../windows/redraw";

// Kept, since the browser would paint the unfolded rows while `import()` answers.
const loadPips = loadedOnce(() => import("./pip-rows"));
const loadGroups = loadedOnce(() => import("./group-rows"));
const loadSides = loadedOnce(() => import("./side-rows"));

const hasPips = (combatant: Combatant): boolean =>
  combatant === game.combat?.combatant ||
  Object.values(sharingOf(combatant)).some(Boolean) ||
  appsOf(combatant.actor).turns.paysForReactions;

/** A side's heading goes above its first group's. */
async function addHeadings(tracker: HTMLElement, combat: Combat): Promise<void> {
  if (combat.turns.some(groupOf)) await (await loadGroups()).addGroupHeadings(tracker, combat);
  if (goesBySides(combat)) await (await loadSides()).addSideHeadings(tracker, combat);
}

/** Shows turn budgets as pips in the combat tracker, and keeps them up to date. */
export function registerTracker(): void {
  Hooks.on("renderCombatTracker", (_tracker, element) => {
    const { combat } = game;
    if (combat?.started) void loadPips().then((rows) => rows.addPips(element, combat.turns.filter(hasPips)));
    if (combat) void addHeadings(element, combat);
  });
  const drawTracker = () => ui.combat.render();
  const refreshTracker = (actor: unknown): void => {
    const isShown = game.combat?.started && game.combat.turns.some((each) => each.actor === actor && hasPips(each));
    if (isShown && !putOff(ui.combat, drawTracker)) void drawTracker();
  };
  Hooks.on("updateActor", refreshTracker);
  // A card may be all that a side's turn still waits for.
  for (const hook of ["updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, () => {
      if (game.combat && goesBySides(game.combat)) refreshTracker(game.combat.combatant?.actor);
    });
  }
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: ActiveEffect) => {
      refreshTracker(parent);
    });
  }
}
