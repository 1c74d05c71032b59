import { granted } from "../../conditions/active-rules";
import { hasStatus } from "../../core/effects";
import type { Entity } from "../../core/state";

/** The id of the effect that lets the character reroll one of its own rolls, if it has one. */
export const luckOf = (character: Entity): string | undefined =>
  hasStatus(character, "dead") || hasStatus(character, "unconscious")
    ? undefined
    : granted(character, "luck")?.effect?.id;
