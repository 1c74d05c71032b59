import { defineEffect } from "../core/effects";

export const AIM = defineEffect("aim");
/** On a levitating character whom a flyer tows. Its source is the flyer. */
export const TOWED = defineEffect("towed");
/** A litany lifts it. If it runs out instead, its sequel takes hold. */
export const DOUBT = defineEffect("doubt");
/** `part` is the body part that a called shot struck. */
export const CRITICAL_WOUND = defineEffect<{ part?: string }>("critical-wound");
