import { BULKS, TIERS, type Transport } from "../../rules/horizon/state";
import { actorSchema, entityState, type Health, healthOf } from "../shared/actor";
import { choiceOf, flag, oneOf, whole } from "../shared/fields";

export const PLANTS = ["reactor", "cell", "reactor-or-fuel", "fuel"] as const;

const schema = () => ({
  ...actorSchema(),
  bonus: whole(0, -9, 9),
  hits: whole(20, 1, 999),
  /** Metres in a fast action. */
  speed: whole(10, 1, 999),
  armor: whole(2, 0, 30),
  seats: whole(4, 1, 999),
  plant: oneOf(PLANTS),
  tier: oneOf(TIERS, "ordinary"),
  hovers: flag(),
  bulk: oneOf(BULKS, "large"),
  damage: whole(0),
  running: flag(),
});

/** A Horizon vehicle. Each passenger stores the vehicle's UUID in `aboard`. */
export class TransportData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;

  declare health: Health;

  toEntity(): Transport {
    const { bonus, hits, speed, armor, seats, hovers, damage, running } = this;
    return {
      ...entityState(this.parent, this.marks),
      type: "transport",
      side: "",
      items: [],
      bonus,
      hits,
      speed,
      armor,
      seats,
      hovers,
      state: { damage, running },
      tier: choiceOf(TIERS, this.tier),
      bulk: choiceOf(BULKS, this.bulk),
    };
  }

  override prepareDerivedData(): void {
    this.health = healthOf(this.hits, this.damage);
  }
}
