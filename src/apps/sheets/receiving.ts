import { canHold } from "../../data/holdings";
import { ITEM_MODELS } from "../../data/models";
import { perform } from "../../play/act";
import { give } from "../../play/outfit";

/** What a drop on a sheet does, and the browser's Add. An injury is suffered, not carried. */
export function receive(actor: Actor.Implementation, item: Item.Implementation): Promise<unknown> {
  const { model } = item;
  if (!(model instanceof ITEM_MODELS.injury) || !canHold(actor.type, "arms")) return give(actor, item);
  return perform({ by: "", action: "injure", options: { target: actor.uuid, option: model.identifier || item.uuid } });
}
