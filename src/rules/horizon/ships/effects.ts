import { defineEffect } from "../../core/effects";
import type { Post, Ship } from "./ship";

/** The captain's order, which adds `sixes` to the actions that follow it. */
export const ORDER = defineEffect<{ order: string; sixes: number; through: number }>("order");
/** Takes `sixes` from shots at the ship. */
export const EVADING = defineEffect<{ sixes: number; through: number }>("evading");
/** Adds `sixes` to shots at its subject. */
export const LOCK = defineEffect<{ sixes: number }>("lock");
/** The ship's flaw is active. Its data is the penalty for the post that suffers. */
export const FLAW = defineEffect<Partial<Record<Post, number>>>("flaw");
/** The navigator has plotted a jump. */
export const PLOTTED = defineEffect("plotted");

export const lockOf = (ship: Ship, target: Ship) => LOCK.allOn(ship).find(({ subject }) => subject === target.ref);
