import type { CoverProp } from "../../rules/core/scenery";
import { fullCoverPoints } from "../../rules/core/scenery";
import { actorSchema, entityState, type Health, healthOf } from "./actor";
import { flag, whole } from "./fields";

const schema = () => ({
  ...actorSchema(),
  rating: whole(3, 1, 999),
  /** The percentage of a body that it hides. With null, that depends on the stance of the actor behind it. */
  share: new foundry.data.fields.NumberField({
    required: true,
    nullable: true,
    integer: true,
    initial: 50,
    min: 10,
    max: 100,
  }),
  wear: whole(0),
  plant: flag(),
  rampart: flag(),
});

export class CoverData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;

  declare health: Health;
  declare coverPoints: number;

  toEntity(): CoverProp {
    const { parent, share, plant, rampart, rating, wear } = this;
    return {
      ...entityState(parent, this.marks),
      type: "cover",
      side: "",
      share,
      plant,
      rampart,
      state: { rating, wear },
      items: [],
    };
  }

  override prepareDerivedData(): void {
    this.health = healthOf(fullCoverPoints(this.rating), this.wear);
    this.coverPoints = this.health.value;
  }
}
