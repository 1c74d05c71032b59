import { isOwnWrite } from "../../foundry/system";
import type { Area } from "../../rules/core/geometry";
import { actionOfDrag, moverOf } from "./movers";
import { perform } from "./perform";
import { areaOf, mapOf } from "../snapshot/map";
import { combatOf } from "../snapshot/actors";

const DOWN = ["dead", "broken", "unconscious"];

/** Where each token stood before the update that is under way. */
const origins = new WeakMap<TokenDocument, Area>();

/** Whether the GM is only placing the mover: it is out of turn, or the mover is down. */
function isPlacement(mover: Actor.Implementation, sceneId: string): boolean {
  if (!game.user.isGM) return false;
  const current = combatOf(mover.uuid, sceneId)?.combatant?.actor;
  return (!!current && current.uuid !== mover.uuid) || DOWN.some((status) => mover.statuses.has(status));
}

/** Counts a token's move on the client that made it. */
export function watchDrags(): void {
  Hooks.on("preUpdateToken", (token, _changed, options) => {
    const scene = token.parent ?? undefined;
    // A drag may carry its destination in the options, so whether it is a move is only known afterwards.
    const isByHand = !isOwnWrite(options) && !("isUndo" in options && options.isUndo);
    if (isByHand && scene && mapOf(scene)) origins.set(token, areaOf(token, scene.grid.size));
    else origins.delete(token);
  });

  Hooks.on("updateToken", (token, changed, _options, userId) => {
    const from = origins.get(token);
    // Otherwise this tab would also count the next move that the same user makes in another tab.
    if (userId === game.user.id) origins.delete(token);
    if (!("x" in changed || "y" in changed)) return;
    const mover = moverOf(token);
    if (userId !== game.user.id || !from || !mover || !token.parent) return;
    const to = areaOf(token, token.parent.grid.size);
    if (to.x === from.x && to.y === from.y) return;
    const action = actionOfDrag(token);
    const isForced = action === "move" && isPlacement(mover, token.parent.id ?? "");
    const options = { dragged: true, to: { x: to.x, y: to.y }, ...(isForced && { option: "forced" }) };
    void perform({ by: mover.uuid, action, options, dragged: { token, from } });
  });
}
