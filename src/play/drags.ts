import { isOwnWrite } from "../foundry/system";
import type { Area } from "../rules/core/geometry";
import { perform } from "./act";
import { areaOf, mapOf } from "./map";
import { combatOf } from "./stage";

const DOWN = ["dead", "broken", "unconscious"];

const origins = new WeakMap<TokenDocument, Area>();

/** Whose move it is: a vehicle's is its pilot's. Dragging either token moves both. */
function moverOf({ actor, parent }: TokenDocument): Actor.Implementation | undefined {
  const aboard = (each: Actor.Implementation | null): string =>
    each?.model && "aboard" in each.model ? each.model.aboard : "";
  if (actor && actor.type !== "vehicle") return actor.type === "cover" ? undefined : actor;
  return parent?.tokens.find((token) => !!actor && aboard(token.actor) === actor.uuid)?.actor ?? undefined;
}

/** Counts a token's move on the client that made it. */
export function watchDrags(): void {
  Hooks.on("preUpdateToken", (token, changed, options) => {
    const scene = token.parent ?? undefined;
    const moves =
      ("x" in changed || "y" in changed) && !isOwnWrite(options) && !("isUndo" in options && options.isUndo);
    if (moves && scene && mapOf(scene)) origins.set(token, areaOf(token, scene.grid.size));
    else origins.delete(token);
  });

  Hooks.on("updateToken", (token, _changed, _options, userId) => {
    const from = origins.get(token);
    const mover = moverOf(token);
    if (userId !== game.user.id || !from || !mover || !token.parent) return;
    origins.delete(token);
    const to = areaOf(token, token.parent.grid.size);
    if (to.x === from.x && to.y === from.y) return;
    // Off his own turn, or when he is down, a GM is placing him rather than playing him.
    const current = combatOf(mover.uuid)?.combatant?.actor;
    const placed =
      game.user.isGM &&
      ((!!current && current.uuid !== mover.uuid) || DOWN.some((status) => mover.statuses.has(status)));
    const options = {
      dragged: true,
      to: { x: to.x, y: to.y },
      ...(placed ? { option: "forced" } : {}),
    };
    void perform({ by: mover.uuid, action: "move", options, dragged: { token, from } });
  });
}
