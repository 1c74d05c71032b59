import { granted } from "../../conditions/active-rules";
import type { Entity } from "../../core/state";

/** The effect that lets him reroll one of his own rolls, if he has one. */
export const luckOf = (character: Entity): string | undefined => granted(character, "luck")?.effect?.id;
