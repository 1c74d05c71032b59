import { canHold } from "../../data/shared/holdings";
import { perform } from "../../play/actions/perform";
import type { Receipt } from "../../play/inventory/outfit";
import { say } from "../../rules/core/text";

/** Only a person can be injured, and only a person holds arms. */
export const isInjuryFor = (actorType: string, itemType: string): boolean =>
  itemType === "injury" && canHold(actorType, "arms");

/** If the ruling is refused, `perform` has already told the user why. */
export async function inflictInjury(actor: Actor.Implementation, item: Item.Implementation): Promise<Receipt> {
  const identifier = item.model?.identifier ?? "";
  const options = { target: actor.uuid, option: identifier || item.uuid };
  const changed = !!(await perform({ by: "", action: "injure", options }));
  return { item, changed, news: changed ? say("Browser.Added.give", { name: actor.name, item: item.label }) : "" };
}
