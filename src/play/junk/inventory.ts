import { STOWED } from "../../data/junk/belonging";
import { WeaponData } from "../../data/junk/weapon";
import type { Stored } from "../../data/upgrade/migration";
import { isBuiltIn, whyCannotHold } from "../../rules/junk/hands";
import { isWeapon, type JunkEntity } from "../../rules/junk/state";
import type { ItemData } from "../inventory/likeness";
import type { InventoryRules } from "../inventory/rules";

/** A copy is stowed. An empty weapon that no actor owns is copied loaded, and none holds more than its capacity. */
function copyFields({ model, parent }: Item.Implementation, asked: Stored): Stored {
  const fields = { ...STOWED, ...asked };
  if (!(model instanceof WeaponData)) return fields;
  const loaded = asked.loaded ?? (model.loaded === 0 && !parent ? model.capacity : model.loaded);
  return { ...fields, loaded: Math.min(Number(loaded), model.capacity) };
}

/** A character takes up weapons while there are free hands, but no grenades. A vehicle has all its weapons ready. */
function takeUp(entity: JunkEntity, { _id, type }: ItemData): boolean {
  if (entity.type !== "character") return type === "weapon";
  const weapon = entity.items.filter(isWeapon).find(({ id }) => id === _id);
  if (!weapon || weapon.kind === "grenade" || (!isBuiltIn(weapon) && whyCannotHold(entity, weapon))) return false;
  weapon.state.carry = "held";
  return true;
}

export const JUNK_INVENTORY: InventoryRules<JunkEntity> = {
  stateFields: [...Object.keys(STOWED), "loaded", "jammed"],
  stackFields: ["offeredTo"],
  copyFields,
  takeUp,
  loadLoot: async () => (await import("../../rules/junk/loot")).JUNK_LOOT,
  give: async (gift) => (await import("./outfit")).giveJunkItem(gift),
  loadEditRules: async () => (await import("./editing")).JUNK_EDITS,
};
