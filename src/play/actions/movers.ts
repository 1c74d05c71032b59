import { descriptorOf } from "../../rulesets/registry";

/** The action that a drag of the token counts as. */
export const actionOfDrag = ({ actor }: TokenDocument): string => descriptorOf(actor).drags.actionOf(actor);

/** The actor whose move a drag of the token is: for a vehicle, whoever steers it. Undefined if it isn't counted. */
export function moverOf({ actor, parent }: TokenDocument): Actor.Implementation | undefined {
  if (!actor || actor.type === "cover") return undefined;
  return descriptorOf(actor).drags.moverOf(actor, parent);
}
