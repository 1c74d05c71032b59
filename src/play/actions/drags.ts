import { isOwnWrite } from "../../foundry/system";
import type { Area } from "../../rules/core/geometry";
import { perform } from "./perform";
import { areaOf, mapOf } from "../snapshot/map";
import { combatOf } from "../snapshot/snapshot";

const DOWN = ["dead", "broken", "unconscious"];

const UNCOUNTED = ["cover", "ship"];
const DRIVEN = ["vehicle", "transport"];

const isDrive = (dragged: { type: string } | null): boolean => dragged?.type === "transport";

export const actionOfDrag = ({ actor }: TokenDocument): string => (isDrive(actor) ? "drive" : "move");

const origins = new WeakMap<TokenDocument, Area>();

/** Whose move it is: a vehicle's is its pilot's. Dragging either token moves both. */
export function moverOf({ actor, parent }: TokenDocument): Actor.Implementation | undefined {
  if (!actor || UNCOUNTED.includes(actor.type)) return undefined;
  if (!DRIVEN.includes(actor.type)) return actor;
  const steers = ({ model }: Actor.Implementation): boolean =>
    !!model && "aboard" in model && model.aboard === actor.uuid && (!("driving" in model) || model.driving);
  const onScene = [...(parent?.tokens ?? [])].flatMap((token) => token.actor ?? []);
  return onScene.find(steers) ?? (isDrive(actor) ? game.actors.find(steers) : undefined);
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
    // Or this tab would also count the next move, made in another tab of the same user.
    if (userId === game.user.id) origins.delete(token);
    if (!("x" in changed || "y" in changed)) return;
    const mover = moverOf(token);
    if (userId !== game.user.id || !from || !mover || !token.parent) return;
    const to = areaOf(token, token.parent.grid.size);
    if (to.x === from.x && to.y === from.y) return;
    // Off his own turn, or when he is down, a GM is placing him rather than playing him.
    const current = combatOf(mover.uuid, token.parent.id ?? "")?.combatant?.actor;
    const placed =
      game.user.isGM &&
      !isDrive(token.actor) &&
      ((!!current && current.uuid !== mover.uuid) || DOWN.some((status) => mover.statuses.has(status)));
    const options = {
      dragged: true,
      to: { x: to.x, y: to.y },
      ...(placed ? { option: "forced" } : {}),
    };
    void perform({
      by: mover.uuid,
      action: actionOfDrag(token),
      options,
      dragged: { token, from },
    });
  });
}
