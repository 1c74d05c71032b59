import { granted } from "../../conditions/active-rules";
import { hasStatus } from "../../core/effects";
import type { Entity } from "../../core/state";

/** The effect that lets him reroll one of his own rolls, if he has one. */
export const luckOf = (character: Entity): string | undefined =>
  hasStatus(character, "dead") || hasStatus(character, "unconscious")
    ? undefined
    : granted(character, "luck")?.effect?.id;
