import type { CoverProp } from "../../rules/junk/state";
import { fullCoverPoints } from "../../rules/junk/stats";
import { flag, whole } from "./fields";
import { actorSchema, entityState, type Health, healthOf } from "./actor";

const schema = () => ({
  ...actorSchema(),
  rating: whole(3, 1, 999),
  /** Null goes by the stance of whoever is behind it. */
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
