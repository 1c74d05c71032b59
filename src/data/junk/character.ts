import { sum } from "../../rules/core/odds";
import { personalPoints } from "../../rules/junk/cover";
import { slotsUsed } from "../../rules/junk/hands";
import type { Character, Stats } from "../../rules/junk/state";
import { currentStat, hitsOf, slotsOf } from "../../rules/junk/stats";
import { armPassives } from "../../rules/junk/talents/passives";
import { text, whole } from "../shared/fields";
import { lineageSchema } from "./class";
import { originOf } from "../shared/identifier";
import { actorSchema, entityState, type Health, healthOf, itemStates } from "../shared/actor";

const schema = () => ({
  ...actorSchema(),
  ...lineageSchema(),
  wounds: whole(0),
  altitude: whole(0, 0, 99),
  /** Adds to the loss from bleeding. */
  level: whole(0, 0, 99),
  /** The UUID of the vehicle that he is in. */
  aboard: text(),
  /** The UUID of whoever has the item that he has marked to summon. */
  tokenHolder: text(),
});

export class CharacterData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;

  declare hits: number;
  declare health: Health;
  declare current: Stats;
  declare slots: { used: number; max: number };
  declare coverPoints: number;

  toEntity(): Character {
    const { parent, side, faction, hates, psy, level, wounds, altitude, aboard, tokenHolder } = this;
    const entity = entityState(parent, this.marks);
    // Every snapshot does this for every token, and adding to a spread object costs several times as much.
    return armPassives(
      Object.assign(
        entity,
        { side, faction, hates, psy, level },
        {
          type: "character" as const,
          role: originOf(parent.classItem?.system),
          base: { ...this.stats },
          state: { wounds, altitude, aboard, tokenHolder },
          items: itemStates(parent, { ref: entity.ref, side }),
        },
      ),
    );
  }

  override prepareDerivedData(): void {
    const piece = this.toEntity();
    this.hits = hitsOf(piece);
    this.health = healthOf(this.hits, this.wounds);
    this.current = {
      combat: currentStat(piece, "combat"),
      endurance: currentStat(piece, "endurance"),
      presence: currentStat(piece, "presence"),
    };
    this.slots = { used: slotsUsed(piece), max: slotsOf(piece) };
    this.coverPoints = sum(piece.effects.map(personalPoints));
  }
}
