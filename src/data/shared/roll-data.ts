import { initiativeBonus } from "../../rules/horizon/person";

/**
 * What `@` reaches in a formula: all of `system`, and short names for the numbers that are rolled most. On v14 an effect
 * may ask before the derived ones exist.
 */
export function rollDataOf({ model, system }: Actor.Implementation): Record<string, unknown> {
  const data = { combat: 0, ...(system as object) };
  if (!model) return data;
  if ("attributes" in model)
    return {
      ...data,
      ...model.attributes,
      ...model.skills,
      // It takes a whole snapshot of the person, and few formulas need it.
      get initiative() {
        return initiativeBonus(model.toEntity());
      },
    };
  if ("stats" in model) return { ...data, ...model.stats, ...model.current };
  return "crew" in model ? { ...model.base, ...data } : data;
}
