import { canHold } from "../../data/shared/holdings";
import { warn } from "../../foundry/i18n";
import { giveWithReceipt, type Receipt } from "../../play/inventory/outfit";
import { appsOf } from "../rulesets";

/** Whether an actor of one subtype can be given an item of another. */
export const canReceive = (actorType: string, itemType: string): boolean =>
  canHold(actorType, itemType) || !!appsOf({ type: actorType }).inflicted?.includes(actorType, itemType);

/** Gives the item to the actor, or inflicts it if it is something like an injury. */
export function receive(actor: Actor.Implementation, item: Item.Implementation): Promise<Receipt> {
  const { inflicted } = appsOf(actor);
  return inflicted?.includes(actor.type, item.type) ? inflicted.inflict(actor, item) : giveWithReceipt(actor, item);
}

/** Receives an item that was dropped on a sheet, and warns the user if that changed nothing. */
export async function receiveDrop(actor: Actor.Implementation, item: Item.Implementation): Promise<unknown> {
  const { changed, news, item: held } = await receive(actor, item);
  if (!changed && news) warn(news);
  return held;
}
