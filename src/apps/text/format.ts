import { formatNumber, InputError, t, warn } from "../../foundry/i18n";
import { appsOf } from "../rulesets";

export function percent(odds: number): string {
  const rounded = Math.round(odds * 1000) / 10;
  // Rounding must not show 0% or 100% for what is not certain.
  return `${formatNumber(odds > 1e-9 && odds < 1 - 1e-9 ? Math.min(99.9, Math.max(0.1, rounded)) : rounded)}%`;
}

export const diceName = (count: number, faces: number): string => t("Dice", { count, faces });

/** A whole number as people type it: ` 3`, `+2`, `−2`, `12 000`. Null for anything else, like `1 2`. */
export function parseWhole(text: string): number | null {
  const cleaned = text
    .trim()
    .replace(/[−–—]/, "-")
    .replace(/(?<=^[+-])\s+|(?<=\d)\s(?=\d{3}(?!\d))/g, "");
  return /^[+-]?\d{1,9}$/.test(cleaned) ? Number(cleaned) + 0 : null;
}

/** Awaits the task. An InputError is shown as a warning and gives null; any other error is rethrown. */
export async function reportingInput<T>(task: Promise<T>): Promise<T | null> {
  try {
    return await task;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.text);
    return null;
  }
}

/** The value of `data-faction` that gives a window or a card the actor's accent colour. */
export const accentOf = (actor: Actor.Implementation | null | undefined): string =>
  actor ? (appsOf(actor).accentOf?.(actor) ?? actor.type) : "";

/** Capitalizes a label that was written for the middle of a sentence. A die, like d6, stays in lower case. */
export const capitalized = (label: string): string => label.replace(/^\p{Ll}(?!\d)/u, (letter) => letter.toUpperCase());
