import { initiativeBonus } from "../../rules/horizon/person";
import { PersonData } from "./person";
import { ShipData } from "./ship";

/** All of `system`, with a person's attributes and skills, and a ship's stats, by their short names. */
export function horizonRollData({ model, system }: Actor.Implementation): Record<string, unknown> {
  // The manifest's initiative formula names `@combat`, so every actor has it.
  const data = { combat: 0, ...(system as object) };
  if (model instanceof ShipData) return { ...model.base, ...data };
  if (!(model instanceof PersonData)) return data;
  return {
    ...data,
    ...model.attributes,
    ...model.skills,
    // A getter, since it reads the whole person and few formulas need it.
    get initiative() {
      return initiativeBonus(model.toEntity());
    },
  };
}
