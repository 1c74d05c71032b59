import { carriedBy, isReady } from "../../rules/horizon/person";
import type { HorizonEntity } from "../../rules/horizon/state";
import type { ItemData } from "../inventory/likeness";
import type { InventoryRules } from "../inventory/rules";

/** A person starts with one weapon in hand and one suit of armor on. */
function takeUp(entity: HorizonEntity, { _id }: ItemData): boolean {
  if (entity.type !== "person") return false;
  const item = entity.items.find(({ id, type }) => id === _id && type !== "equipment");
  // A grenade is thrown straight from the pack.
  if (!item || "quantity" in item.state || carriedBy(entity).some((each) => each.type === item.type && isReady(each)))
    return false;
  item.state.carry = "held";
  return true;
}

export const HORIZON_INVENTORY: InventoryRules<HorizonEntity> = {
  stateFields: ["carry", "groundAt", "groundOn", "loaded", "jammed", "broken", "magazines", "parts", "spent"],
  isSingle: ({ type, system }) => type === "arms" && system.kind !== "grenade",
  replacesStock: ["injury"],
  copyFields: (_source, asked) => ({ carry: "stowed", groundAt: "", groundOn: "", ...asked }),
  takeUp,
  loadEditRules: async () => (await import("./editing")).HORIZON_EDITS,
  loadLoot: async () => (await import("../../rules/horizon/loot")).HORIZON_LOOT,
};
