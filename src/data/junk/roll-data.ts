import { CharacterData } from "./character";

/** All of `system`, with a character's current stats by their short names. Anything else has a Combat of 0. */
export function junkRollData({ model, system }: Actor.Implementation): Record<string, unknown> {
  const data = { combat: 0, ...(system as object) };
  return model instanceof CharacterData ? { ...data, ...model.stats, ...model.current } : data;
}
