import type { Vehicle } from "../../rules/junk/state";
import { actorSchema, entityState, type Health, healthOf } from "../shared/actor";
import { flag, whole } from "../shared/fields";
import { itemStates } from "./item-states";

const schema = () => ({
  ...actorSchema(),
  endurance: whole(6, 0, 99),
  hits: whole(20, 1),
  flies: flag(),
  wounds: whole(0),
  altitude: whole(0, 0, 99),
  jammed: flag(),
});

export class VehicleData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;

  declare health: Health;

  toEntity(): Vehicle {
    const { parent, endurance, hits, flies, wounds, altitude, jammed } = this;
    return {
      ...entityState(parent, this.marks),
      endurance,
      hits,
      flies,
      type: "vehicle",
      side: "",
      state: { wounds, altitude, jammed },
      items: itemStates(parent, { ref: parent.uuid, side: "" }),
    };
  }

  override prepareDerivedData(): void {
    this.health = healthOf(this.hits, this.wounds);
  }
}
