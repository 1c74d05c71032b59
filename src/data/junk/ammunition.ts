import type { Ammunition } from "../../rules/junk/state";
import { whole } from "../shared/fields";
import { itemSchema, itemState, type Owner } from "../shared/item";
import { belongingSchema, whereabouts } from "./belonging";

const schema = () => ({ ...itemSchema(), ...belongingSchema(), quantity: whole(1) });

export class AmmunitionData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;

  toState(owner: Owner): Ammunition {
    return { ...itemState(this, owner), type: "ammunition", state: { ...whereabouts(this), quantity: this.quantity } };
  }
}
