import type { Ref } from "../core/state";
import { defineTally } from "../core/tallies";

/** Half actions spent. */
export const HALVES = defineTally("halves", "turn");
/** Squares left over from the last move. */
export const STRIDE = defineTally("stride", "turn");
export const ACTIONS_TAKEN = defineTally<[action: string]>("did", "turn");
/** The square in which a character began to move. */
export const SET_OUT = defineTally<[square: string]>("set-out", "turn");
export const ATTACKED = defineTally<[target: Ref]>("attacked", "turn");
/** Whom the latest attack hit. */
export const HIT = defineTally<[target: Ref]>("hit", "turn");
/** Whom a character has ever tried to harm. */
export const HARMED = defineTally<[target: Ref]>("harmed", "battle");
