import { ownerOfSubtype } from "../../rulesets/registry";
import { actorSubtype } from "./subtypes";

export const canHold = (actorType: string, itemType: string): boolean =>
  !!actorSubtype(actorType)?.holds?.includes(itemType);

/** Whether a second copy is a separate item. Items of other subtypes stack, or are owned only once. */
export const comesInSeveral = (itemType: string): boolean =>
  !!ownerOfSubtype("Item", itemType)?.separateItems.includes(itemType);
